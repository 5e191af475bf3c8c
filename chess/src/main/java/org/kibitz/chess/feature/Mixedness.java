package org.kibitz.chess.feature;

import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Squares;

/** How far the armies have advanced and mingled: a sum over all 2 by 2 blocks, with Lichess's weights. */
final class Mixedness {
    /** Above this the opening is over. */
    static final int MIDDLEGAME = 150;

    private static final long BLOCK = 0x0303L;

    private Mixedness() {}

    static int of(Position position) {
        int sum = 0;
        for (int rank = 0; rank < 7; rank++) {
            for (int file = 0; file < 7; file++) {
                long block = BLOCK << Squares.of(file, rank);
                int white = Long.bitCount(position.pieces(Color.WHITE) & block);
                int black = Long.bitCount(position.pieces(Color.BLACK) & block);
                sum += weight(white, black, rank);
            }
        }
        return sum;
    }

    private static int weight(int white, int black, int rank) {
        if (white == black) {
            return white == 1 ? 5 + Math.abs(3 - rank) : white == 2 ? 7 : 0;
        }
        int men = Math.max(white, black);
        int advance = white > black ? rank : 6 - rank;
        if (white > 0 && black > 0) {
            return men + 2 + advance;
        }
        return switch (men) {
            case 1 -> 8 - advance;
            case 2 -> advance > 1 ? 1 + advance : 0;
            default -> advance > 0 ? 3 + advance : 0;
        };
    }
}
