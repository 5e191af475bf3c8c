package org.kibitz.chess.network;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/**
 * One side's mobility network: an edge runs from a man to each square that it could move to or capture on. Checks, pins,
 * castling and en passant are left out, so that the network is the same whoever is to move.
 *
 * @param squares the squares that any edge ends on
 * @param nearOwnKing edges of men other than the king that end next to the side's own king
 * @param nearEnemyKing edges that end next to the other side's king
 */
public record Mobility(int edges, int squares, int nearOwnKing, int nearEnemyKing) {
    public static Mobility of(Position position, Color side) {
        int king = position.king(side);
        int enemyKing = position.king(side.opposite());
        long enterable = ~position.pieces(side) & ~Squares.bit(enemyKing);
        long pawns = position.pieces(Role.PAWN);
        int edges = 0;
        long reached = 0;
        int nearOwn = 0;
        int nearEnemy = 0;
        for (long rest = position.pieces(side); rest != 0; rest &= rest - 1) {
            int from = Squares.first(rest);
            long targets = enterable
                    & (Squares.contains(pawns, from) ? pawnTargets(position, side, from) : position.attacksFrom(from));
            edges += Long.bitCount(targets);
            reached |= targets;
            nearOwn += from == king ? 0 : Long.bitCount(targets & Attacks.king(king));
            nearEnemy += Long.bitCount(targets & Attacks.king(enemyKing));
        }
        return new Mobility(edges, Long.bitCount(reached), nearOwn, nearEnemy);
    }

    private static long pawnTargets(Position position, Color side, int from) {
        long empty = ~position.occupied();
        long step = ahead(side, Squares.bit(from)) & empty;
        long leap = ahead(side, step) & empty & Squares.onRank(side == Color.WHITE ? 3 : 4);
        return step | leap | (Attacks.pawn(side, from) & ~empty);
    }

    private static long ahead(Color side, long squares) {
        return side == Color.WHITE ? squares << 8 : squares >>> 8;
    }
}
