package org.kibitz.chess;

/** Squares are numbers from a1 = 0 and b1 = 1 to h8 = 63. A set of squares is a {@code long} with those bits. */
public final class Squares {
    /** Stands for no square. */
    public static final int NONE = -1;

    static final long LIGHT = 0x55AA55AA55AA55AAL;
    static final long BACK_RANKS = 0xFF000000000000FFL;

    private Squares() {}

    /** The square on this file and rank, both from 0. */
    public static int of(int file, int rank) {
        return rank * 8 + file;
    }

    /** 0 for the a-file to 7 for the h-file. */
    public static int file(int square) {
        return square & 7;
    }

    /** 0 for the first rank to 7 for the eighth. */
    public static int rank(int square) {
        return square >> 3;
    }

    public static String name(int square) {
        return new String(new char[] {(char) ('a' + file(square)), (char) ('1' + rank(square))});
    }

    /**
     * The square with a name such as {@code e4}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static int parse(String name) {
        int file = name.length() == 2 ? name.charAt(0) - 'a' : -1;
        int rank = name.length() == 2 ? name.charAt(1) - '1' : -1;
        if (file < 0 || file > 7 || rank < 0 || rank > 7) {
            throw new IllegalArgumentException(MessageExcerpt.quoted(name) + " is not a square");
        }
        return of(file, rank);
    }

    /** The set that holds only this square. */
    public static long bit(int square) {
        return 1L << square;
    }

    public static boolean contains(long set, int square) {
        return (set & bit(square)) != 0;
    }

    /** The lowest square of a set that is not empty. */
    public static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    public static long onFile(int file) {
        return 0x0101010101010101L << file;
    }

    public static long onRank(int rank) {
        return 0xFFL << (8 * rank);
    }

    /** The rank on which this side's pieces start. */
    public static long backRank(Color color) {
        return onRank(color == Color.WHITE ? 0 : 7);
    }

    /** What a pawn's step adds to its square. */
    static int forward(Color color) {
        return color == Color.WHITE ? 8 : -8;
    }
}
