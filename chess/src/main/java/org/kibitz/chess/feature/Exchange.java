package org.kibitz.chess.feature;

import java.util.Objects;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/** Static exchange evaluation. */
public final class Exchange {
    private static final Role[] CHEAPEST_FIRST = Role.values();

    private Exchange() {}

    /**
     * The pawns that the mover gains, or loses if negative, by a legal move and the captures on its target square that
     * follow. Each side takes with its cheapest man that does not expose its king, and stops when that is better.
     */
    public static int gain(Position position, Move move) {
        if (position.isCastling(move)) {
            return 0;
        }
        Role mover = Objects.requireNonNull(position.roleAt(move.from()), "no man stands on the move's origin");
        Role standing = Objects.requireNonNullElse(move.promotion(), mover);
        Role victim = position.roleAt(move.to());
        int gain = (victim == null ? 0 : victim.value()) + standing.value() - mover.value();
        long occupied = (position.occupied() ^ Squares.bit(move.from())) | Squares.bit(move.to());
        if (position.isEnPassant(move)) {
            gain = Role.PAWN.value();
            occupied ^= Squares.bit(Squares.of(Squares.file(move.to()), Squares.rank(move.from())));
        }
        return mover == Role.KING
                ? gain
                : gain - reply(position, move.to(), position.turn().opposite(), standing, occupied);
    }

    /** What a side gains by taking the man now standing on the square, or 0 if it cannot or had better not. */
    private static int reply(Position position, int square, Color side, Role standing, long occupied) {
        long attackers = position.attackers(square, side, occupied);
        if (attackers == 0) {
            return 0;
        }
        for (Role role : CHEAPEST_FIRST) {
            for (long rest = attackers & position.pieces(role); rest != 0; rest &= rest - 1) {
                long after = occupied ^ Long.lowestOneBit(rest);
                int king = role == Role.KING ? square : position.king(side);
                if ((position.attackers(king, side.opposite(), after) & ~Squares.bit(square)) == 0) {
                    boolean promotes = role == Role.PAWN && Squares.contains(Squares.backRank(side.opposite()), square);
                    Role next = promotes ? Role.QUEEN : role;
                    int gain = standing.value() + next.value() - role.value();
                    return role == Role.KING
                            ? gain
                            : Math.max(0, gain - reply(position, square, side.opposite(), next, after));
                }
            }
        }
        return 0;
    }
}
