package org.kibitz.models.trees.inputs;

import static java.util.Objects.requireNonNull;

import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/**
 * The threats to one side's men, whoever is to move.
 *
 * @param attacked the men under attack, the king aside
 * @param hanging those that are undefended, or attacked by something cheaper
 * @param worst the most pawns that one of them stands to lose
 */
public record Threats(int attacked, int hanging, int worst) {
    public static Threats to(Color color, Position position) {
        long targets = position.pieces(color) & ~position.pieces(Role.KING) & position.attacked(color.opposite());
        int hanging = 0;
        int worst = 0;
        for (long left = targets; left != 0; left &= left - 1) {
            int square = Squares.first(left);
            int loss = value(position, square);
            if (position.attackers(square, color) != 0) {
                loss -= cheapest(position, position.attackers(square, color.opposite()));
            }
            hanging += loss > 0 ? 1 : 0;
            worst = Math.max(worst, loss);
        }
        return new Threats(Long.bitCount(targets), hanging, worst);
    }

    /** A king cannot take a defended man, so it does not count. */
    private static int cheapest(Position position, long attackers) {
        int cheapest = Role.QUEEN.value();
        for (long left = attackers & ~position.pieces(Role.KING); left != 0; left &= left - 1) {
            cheapest = Math.min(cheapest, value(position, Squares.first(left)));
        }
        return cheapest;
    }

    private static int value(Position position, int square) {
        return requireNonNull(position.roleAt(square)).value();
    }
}
