package org.kibitz.models.human;

import static java.lang.Long.bitCount;

import java.util.Arrays;
import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Material;

/** A position as the side to move sees it, with what the features of all its moves share. */
final class BoardView {
    static final long ALL = -1L;

    private static final long KINGSIDE = 0xF0F0F0F0F0F0F0F0L;

    final Position position;
    final LastMoves last;
    final Color own;
    final Color enemy;
    /** Turns a square so that the side to move plays up the board. */
    final int flip;

    final int material;
    final int lead;
    final BoardThreats threats;
    final int bestGain;
    final int worstLoss;
    final long ownPinned;
    final long enemyPinned;
    /** What the man that the opponent last moved attacks. */
    final long lastReach;

    final long ownPassed;
    final long enemyPassed;

    /** What stands on each square of the turned board, with a border of one square: see {@link #near}. */
    private final byte[] padded = new byte[100];

    BoardView(Position position, LastMoves last) {
        this.position = position;
        this.last = last;
        own = position.turn();
        enemy = own.opposite();
        flip = own == Color.WHITE ? 0 : 56;
        material = Material.total(position);
        lead = 2 * Material.of(position, own) - material;
        threats = new BoardThreats(position, own);
        bestGain = threats.gain(ALL);
        worstLoss = threats.loss(ALL);
        ownPinned = position.pinned(own);
        enemyPinned = position.pinned(enemy);
        lastReach = last.to() == Squares.NONE ? 0 : position.attacksFrom(last.to());
        ownPassed = passedPawns(own);
        enemyPassed = passedPawns(enemy);
        for (long left = position.occupied(); left != 0; left &= left - 1) {
            int square = Squares.first(left);
            int role = role(square);
            int kind = role == Role.KING.ordinal() ? 4 : Math.min(3, (role + 3) / 2);
            padded[paddedIndex(square)] = (byte) (kind + (isOwn(square) ? 0 : 4));
        }
    }

    int[] features() {
        int[] rows = new int[2 * bitCount(position.occupied()) + 10];
        int at = 0;
        for (long left = position.occupied(); left != 0; left &= left - 1) {
            int square = Squares.first(left);
            int piece = ((isOwn(square) ? 0 : 6) + role(square)) * 64 + (square ^ flip);
            rows[at++] = BoardFeature.PIECE.row(piece);
            if (Squares.contains(threats.hanging | threats.targets, square)) {
                rows[at++] = BoardFeature.HANGING_PIECE.row(piece);
            }
        }
        rows[at++] = BoardFeature.CHECK_AND_CASTLING.row(
                (position.isCheck() ? 16 : 0) + castling(own) * 4 + castling(enemy));
        rows[at++] = BoardFeature.MATERIAL.row(Math.min(15, material / 5));
        rows[at++] = BoardFeature.MATERIAL_LEAD.row(centred(lead, 9));
        rows[at++] = BoardFeature.MOVE_NUMBER.row(Math.min(23, position.fullmoveNumber() / 2));
        rows[at++] = BoardFeature.GAIN_AND_LOSS.row(bestGain * 10 + worstLoss);
        rows[at++] = BoardFeature.SAFE_CHECKS.row(threats.ownChecks * 5 + threats.enemyChecks);
        rows[at++] = BoardFeature.LAST_TARGET.row(arrival(last.to()) * 2 + Math.min(1, last.captured()));
        rows[at++] = BoardFeature.LAST_ORIGIN.row(last.from() == Squares.NONE ? 64 : last.from() ^ flip);
        rows[at++] = BoardFeature.OWN_LAST_TARGET.row(arrival(last.ownTo()));
        rows[at++] = BoardFeature.COLOR.row(own.ordinal());
        return Arrays.copyOf(rows, at);
    }

    int role(int square) {
        return SideAttacks.role(position, square);
    }

    /** What stands beside a square: 0 for nothing, 1 to 4 for an own pawn, minor, major or king, 5 to 8 for the enemy's. */
    int near(int square, int files, int ranks) {
        return padded[paddedIndex(square) + 10 * ranks + files];
    }

    /** A value held within plus and minus {@code limit}, counted from 0. */
    static int centred(int value, int limit) {
        return limit + Math.max(-limit, Math.min(limit, value));
    }

    static int bit(long set, int square) {
        return square == Squares.NONE ? 0 : (int) (set >>> square & 1);
    }

    /** In king's moves; 7 from no square. */
    static int distance(int a, int b) {
        return b == Squares.NONE
                ? 7
                : Math.max(Math.abs(Squares.file(a) - Squares.file(b)), Math.abs(Squares.rank(a) - Squares.rank(b)));
    }

    /** The squares in front of one, on its file, for this side's pawns. */
    static long ahead(Color color, int square) {
        long ranks = color == Color.WHITE ? -256L << (square & 56) : (1L << (square & 56)) - 1;
        return ranks & Squares.onFile(Squares.file(square));
    }

    /** The squares from which this side's pawns could one day attack a square. */
    static long attackSpan(Color color, int square) {
        long behind = ahead(color.opposite(), square) | Squares.bit(square);
        return Attacks.pawns(color.opposite(), behind);
    }

    private long passedPawns(Color color) {
        long passed = 0;
        long stoppers = position.pieces(color.opposite(), Role.PAWN);
        for (long left = position.pieces(color, Role.PAWN); left != 0; left &= left - 1) {
            int square = Squares.first(left);
            boolean free = (stoppers & (ahead(color, square) | attackSpan(color.opposite(), square))) == 0;
            passed |= free ? Squares.bit(square) : 0;
        }
        return passed;
    }

    private int arrival(int square) {
        return square == Squares.NONE ? 6 * 64 + 32 : role(square) * 64 + (square ^ flip);
    }

    private int castling(Color color) {
        long rooks = position.castlingRooks() & position.pieces(color);
        return ((rooks & KINGSIDE) == 0 ? 0 : 2) + ((rooks & ~KINGSIDE) == 0 ? 0 : 1);
    }

    private boolean isOwn(int square) {
        return Squares.contains(position.pieces(own), square);
    }

    private int paddedIndex(int square) {
        return 11 + 10 * Squares.rank(square ^ flip) + Squares.file(square);
    }
}
