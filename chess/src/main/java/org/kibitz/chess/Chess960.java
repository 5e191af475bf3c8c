package org.kibitz.chess;

import java.util.Locale;

/** The starting positions of Chess960 in Scharnagl's numbering. */
final class Chess960 {
    /** Which two of the five squares left by the bishops and the queen the knights take. */
    private static final int[][] KNIGHTS = {
        {0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}
    };

    private Chess960() {}

    static String fen(int number) {
        if (number < 0 || number >= 960) {
            throw new IllegalArgumentException("Chess960 positions are numbered 0 to 959, not " + number);
        }
        char[] rank = new char[8];
        rank[number % 4 * 2 + 1] = 'B';
        rank[number / 4 % 4 * 2] = 'B';
        place(rank, 'Q', number / 16 % 6);
        place(rank, 'N', KNIGHTS[number / 96][1]);
        place(rank, 'N', KNIGHTS[number / 96][0]);
        place(rank, 'R', 0);
        place(rank, 'K', 0);
        place(rank, 'R', 0);
        String white = new String(rank);
        return white.toLowerCase(Locale.ROOT) + "/pppppppp/8/8/8/8/PPPPPPPP/" + white + " w KQkq - 0 1";
    }

    private static void place(char[] rank, char letter, int freeSquaresToSkip) {
        int free = 0;
        for (int file = 0; file < 8; file++) {
            if (rank[file] == 0 && free++ == freeSquaresToSkip) {
                rank[file] = letter;
            }
        }
    }
}
