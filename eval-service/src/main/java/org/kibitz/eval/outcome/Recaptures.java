package org.kibitz.eval.outcome;

import java.util.Comparator;
import java.util.Objects;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.feature.Material;

/** Static exchange evaluation: both sides capture on one square, with their least valuable man, for as long as it pays. */
final class Recaptures {
    private Recaptures() {}

    /** The position after the exchange that wins most for the side to move, or the same one if none wins anything. */
    static Position playedOut(Position position) {
        Position best = position;
        for (long targets = position.pieces(position.turn().opposite()); targets != 0; targets &= targets - 1) {
            int square = Long.numberOfTrailingZeros(targets);
            if (position.attackers(square, position.turn()) != 0) {
                best = better(position.turn(), best, on(square, position));
            }
        }
        return best;
    }

    private static Position on(int square, Position position) {
        return position.legalMoves(position.pieces(position.turn()), 1L << square).stream()
                .filter(move -> move.promotion() == null || move.promotion() == Role.QUEEN)
                .min(Comparator.comparing((Move move) -> Objects.requireNonNull(position.roleAt(move.from()))))
                .map(capture -> better(position.turn(), position, on(square, position.play(capture))))
                .orElse(position);
    }

    private static Position better(Color side, Position one, Position other) {
        int gain = Material.difference(other) - Material.difference(one);
        return (side == Color.WHITE ? gain : -gain) > 0 ? other : one;
    }
}
