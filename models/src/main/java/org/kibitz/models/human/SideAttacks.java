package org.kibitz.models.human;

import static java.lang.Long.bitCount;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/** The squares that one side attacks, and what it threatens on them. Pins are ignored. */
final class SideAttacks {
    private static final Role[] ROLES = Role.values();

    final long pawns;
    final long knights;
    final long bishops;
    final long rooks;
    final long queens;
    final long king;
    long all;
    long twice;
    /** Over all pieces, the squares that they reach and that no enemy pawn guards. */
    int mobility;
    /** Over all pieces, the squares beside the enemy king that they reach. */
    int kingPressure;

    private final Position position;
    private final Color color;
    private final long room;
    private final long enemyKingRing;

    SideAttacks(Position position, Color color) {
        this.position = position;
        this.color = color;
        Color enemy = color.opposite();
        room = ~position.pieces(color) & ~Attacks.pawns(enemy, position.pieces(enemy, Role.PAWN));
        enemyKingRing = Attacks.king(position.king(enemy));
        long ownPawns = position.pieces(color, Role.PAWN);
        pawns = Attacks.pawns(color, ownPawns);
        king = Attacks.king(position.king(color));
        all = pawns | king;
        twice = pawns & king;
        knights = add(Role.KNIGHT);
        bishops = add(Role.BISHOP);
        rooks = add(Role.ROOK);
        queens = add(Role.QUEEN);
    }

    private long add(Role role) {
        long union = 0;
        for (long left = position.pieces(color, role); left != 0; left &= left - 1) {
            long reach = Attacks.of(color, role, Squares.first(left), position.occupied());
            twice |= all & reach;
            all |= reach;
            union |= reach;
            mobility += bitCount(reach & room);
            kingPressure += bitCount(reach & enemyKingRing);
        }
        return union;
    }

    /** Five bits: whether a pawn, a minor piece, a rook, the queen and the king attack the square. */
    int kinds(int square) {
        return (int) ((pawns >>> square & 1)
                | ((knights | bishops) >>> square & 1) << 1
                | (rooks >>> square & 1) << 2
                | (queens >>> square & 1) << 3
                | (king >>> square & 1) << 4);
    }

    /** The enemy men that are attacked by a cheaper man, or more often than they are defended. */
    long targets(SideAttacks enemy) {
        long minors = pawns | knights | bishops;
        long byCheaper = (pawns & ~position.pieces(Role.PAWN))
                | (minors & position.pieces(Role.ROOK))
                | ((minors | rooks) & position.pieces(Role.QUEEN));
        long outnumbered = (all & ~enemy.all) | (twice & ~enemy.twice & ~enemy.pawns);
        return (byCheaper | outnumbered) & position.pieces(enemy.color) & ~position.pieces(Role.KING);
    }

    /** Roughly the pawns won by taking one of the {@link #targets}: from 1 to 9. */
    int gain(int square, SideAttacks enemy) {
        int value = ROLES[role(position, square)].value();
        if (!Squares.contains(enemy.all, square)) {
            return value;
        }
        int kinds = kinds(square);
        int cost = (kinds & 1) != 0 ? 1 : (kinds & 2) != 0 ? 3 : (kinds & 4) != 0 ? 5 : 9;
        return value == cost ? Math.min(value, 2) : Math.max(1, value - cost);
    }

    /** The greatest {@link #gain} among these targets; 0 if there are none. */
    int bestGain(long targets, SideAttacks enemy) {
        int most = 0;
        for (long left = targets; left != 0; left &= left - 1) {
            most = Math.max(most, gain(Squares.first(left), enemy));
        }
        return most;
    }

    /** 0 with no safe check, 1 with one, 2 with several, 3 with the queen's beside the king, 4 if mate looks near. */
    int checks(SideAttacks enemy) {
        int target = position.king(enemy.color);
        long safe = ~position.pieces(color) & (~enemy.all | (twice & enemy.king & ~enemy.twice));
        long straight = Attacks.rook(target, position.occupied()) & (rooks | queens) & safe;
        long checks = straight
                | (Attacks.bishop(target, position.occupied()) & (bishops | queens) & safe)
                | (Attacks.knight(target) & knights & safe);
        if (checks == 0) {
            return 0;
        }
        long flights = enemy.king & ~position.pieces(enemy.color) & ~all;
        long contact = checks & queens & enemy.king;
        long rank = Squares.onRank(Squares.rank(target));
        if (((straight & rank) != 0 && (flights & ~rank) == 0)
                || (contact != 0 && (flights & ~Attacks.queen(Squares.first(contact), 0)) == 0)) {
            return 4;
        }
        return contact != 0 ? 3 : Math.min(2, bitCount(checks));
    }

    /** Two bits: whether a knight can fork two men safely, and whether a pawn's safe step attacks a piece. */
    int forks(SideAttacks enemy) {
        long pieces = position.pieces(enemy.color) & ~position.pieces(Role.PAWN);
        long prey = pieces & ~position.pieces(Role.KNIGHT) & ~(position.pieces(Role.BISHOP) & enemy.all);
        int forks = 0;
        for (long left = knights & ~position.pieces(color) & ~enemy.all; left != 0; left &= left - 1) {
            forks |= bitCount(Attacks.knight(Squares.first(left)) & prey) > 1 ? 1 : 0;
        }
        long own = position.pieces(color, Role.PAWN);
        long steps = (color == Color.WHITE ? own << 8 : own >>> 8) & ~position.occupied() & (all | ~enemy.all);
        return forks | ((Attacks.pawns(color, steps) & pieces) != 0 ? 2 : 0);
    }

    /** The ordinal of the role on a square; 6 if it is empty. */
    static int role(Position position, int square) {
        Role role = position.roleAt(square);
        return role == null ? ROLES.length : role.ordinal();
    }
}
