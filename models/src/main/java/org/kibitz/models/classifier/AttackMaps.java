package org.kibitz.models.classifier;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/** One side's attack maps. */
final class AttackMaps {
    static final Role[] ROLES = Role.values();

    final Position position;
    final Color color;
    final long men;
    final long pawns;
    final int king;
    final long attacks;
    final long attacksTwice;
    private final long[] attacksByRole = new long[ROLES.length];

    AttackMaps(Position position, Color color) {
        this.position = position;
        this.color = color;
        men = position.pieces(color);
        pawns = position.pieces(color, Role.PAWN);
        king = position.king(color);
        long once = 0;
        long twice = 0;
        for (Role role : ROLES) {
            for (long rest = of(role); rest != 0; rest &= rest - 1) {
                long reach = Attacks.of(color, role, Squares.first(rest), position.occupied());
                attacksByRole[role.ordinal()] |= reach;
                twice |= once & reach;
                once |= reach;
            }
        }
        attacks = once;
        attacksTwice = twice;
    }

    long of(Role role) {
        return position.pieces(color, role);
    }

    long attacksBy(Role role) {
        return attacksByRole[role.ordinal()];
    }

    /** The squares attacked by men worth less than this role, the king apart. */
    long attacksByLessThan(Role role) {
        long squares = 0;
        for (int i = 0; ROLES[i].value() < role.value(); i++) {
            squares |= attacksByRole[i];
        }
        return squares;
    }

    /** Turns a set of squares so that this side plays up the board. */
    long upward(long squares) {
        return color == Color.WHITE ? squares : Long.reverseBytes(squares);
    }

    int upward(int square) {
        return color == Color.WHITE ? square : square ^ 56;
    }

    /** A bit for each file that holds one of the squares. */
    static long files(long squares) {
        long folded = squares | (squares >>> 32);
        folded |= folded >>> 16;
        return (folded | (folded >>> 8)) & 0xFF;
    }

    /** A bit for each rank that holds one of the squares. */
    static long ranks(long squares) {
        long ranks = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            ranks |= 1L << Squares.rank(Squares.first(rest));
        }
        return ranks;
    }

    static long wholeFiles(long squares) {
        return files(squares) * Squares.onFile(0);
    }

    static int distance(int a, int b) {
        return Math.max(Math.abs(Squares.file(a) - Squares.file(b)), Math.abs(Squares.rank(a) - Squares.rank(b)));
    }
}
