package org.kibitz.chess;

/** Position hashes. The keys come from SplitMix64 with a fixed seed, so they are the same in every run. */
final class Zobrist {
    private static final int CASTLING = 12 * 64;
    private static final int EN_PASSANT = CASTLING + 64;
    private static final int BLACK_TO_MOVE = EN_PASSANT + 64;
    private static final long[] KEYS = new long[BLACK_TO_MOVE + 1];

    static {
        for (int i = 0; i < KEYS.length; i++) {
            long z = (i + 1) * 0x9E3779B97F4A7C15L;
            z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
            z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
            KEYS[i] = z ^ (z >>> 31);
        }
    }

    private Zobrist() {}

    static long hash(Position position) {
        long hash = keys(CASTLING, position.castlingRooks());
        for (Role role : Role.ALL) {
            hash ^= keys(role.ordinal() * 128, position.pieces(Color.WHITE, role));
            hash ^= keys(role.ordinal() * 128 + 64, position.pieces(Color.BLACK, role));
        }
        if (position.enPassantSquare() != Squares.NONE) {
            hash ^= KEYS[EN_PASSANT + position.enPassantSquare()];
        }
        return position.turn() == Color.BLACK ? hash ^ KEYS[BLACK_TO_MOVE] : hash;
    }

    private static long keys(int offset, long squares) {
        long hash = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            hash ^= KEYS[offset + Squares.first(rest)];
        }
        return hash;
    }
}
