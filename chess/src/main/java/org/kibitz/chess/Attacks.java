package org.kibitz.chess;

/** Attack maps. A sliding piece's map includes the first man in its way, of either side. */
public final class Attacks {
    private static final long NOT_A = ~Squares.onFile(0);
    private static final long NOT_H = ~Squares.onFile(7);
    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];
    private static final long[] RANK = new long[64];
    private static final long[] FILE = new long[64];
    private static final long[] DIAGONAL = new long[64];
    private static final long[] ANTIDIAGONAL = new long[64];
    private static final long[] LINE = new long[64 * 64];

    static {
        for (int from = 0; from < 64; from++) {
            for (int to = 0; to < 64; to++) {
                if (from != to) {
                    relate(from, to);
                }
            }
        }
        for (long[] lines : new long[][] {RANK, FILE, DIAGONAL, ANTIDIAGONAL}) {
            for (int from = 0; from < 64; from++) {
                for (long rest = lines[from]; rest != 0; rest &= rest - 1) {
                    LINE[from * 64 + Squares.first(rest)] = lines[from] | Squares.bit(from);
                }
            }
        }
    }

    private Attacks() {}

    private static void relate(int from, int to) {
        int files = Squares.file(to) - Squares.file(from);
        int ranks = Squares.rank(to) - Squares.rank(from);
        long bit = Squares.bit(to);
        KNIGHT[from] |= Math.abs(files * ranks) == 2 ? bit : 0;
        KING[from] |= Math.max(Math.abs(files), Math.abs(ranks)) == 1 ? bit : 0;
        RANK[from] |= ranks == 0 ? bit : 0;
        FILE[from] |= files == 0 ? bit : 0;
        DIAGONAL[from] |= files == ranks ? bit : 0;
        ANTIDIAGONAL[from] |= files == -ranks ? bit : 0;
    }

    public static long of(Color color, Role role, int square, long occupied) {
        return switch (role) {
            case PAWN -> pawn(color, square);
            case KNIGHT -> knight(square);
            case BISHOP -> bishop(square, occupied);
            case ROOK -> rook(square, occupied);
            case QUEEN -> queen(square, occupied);
            case KING -> king(square);
        };
    }

    public static long pawn(Color color, int square) {
        return pawns(color, Squares.bit(square));
    }

    /** The squares that any of a set of pawns attacks. */
    public static long pawns(Color color, long pawns) {
        return color == Color.WHITE
                ? ((pawns & NOT_A) << 7) | ((pawns & NOT_H) << 9)
                : ((pawns & NOT_A) >>> 9) | ((pawns & NOT_H) >>> 7);
    }

    public static long knight(int square) {
        return KNIGHT[square];
    }

    public static long king(int square) {
        return KING[square];
    }

    public static long bishop(int square, long occupied) {
        return slide(square, DIAGONAL[square], occupied) | slide(square, ANTIDIAGONAL[square], occupied);
    }

    public static long rook(int square, long occupied) {
        return slide(square, RANK[square], occupied) | slide(square, FILE[square], occupied);
    }

    public static long queen(int square, long occupied) {
        return bishop(square, occupied) | rook(square, occupied);
    }

    /** The whole rank, file or diagonal through two squares; empty if they share none. */
    public static long line(int a, int b) {
        return LINE[a * 64 + b];
    }

    /** The squares strictly between two on one line; empty if they share none. */
    public static long between(int a, int b) {
        return line(a, b) & (-2L << Math.min(a, b)) & (Squares.bit(Math.max(a, b)) - 1);
    }

    /** Subtracting the nearest blocker below from the blockers above flips just the bits from one to the other. */
    private static long slide(int square, long line, long occupied) {
        long blockers = line & occupied;
        long above = blockers & (-1L << square);
        long nearestBelow = Long.highestOneBit((blockers ^ above) | 1);
        return line & (above ^ (above - nearestBelow));
    }
}
