package org.kibitz.training.study.classifier;

import java.util.Objects;
import org.kibitz.chess.Color;
import org.kibitz.chess.Piece;
import org.kibitz.chess.Position;
import org.kibitz.chess.Squares;

/**
 * The paper's three forms of a board: 12 planes of 64 squares, White's six first. A man of the side to move counts
 * positive and any other negative. They differ only in what each kind of man is worth.
 */
enum Encoding {
    BITBOARD("bitboard", 1, 1, 1, 1, 1, 1),
    ALGEBRAIC("algebraic", 1, 2, 3, 4, 5, 6),
    PIECE_VALUE("piece value", 1, 3, 3, 5, 9, 10);

    static final int WIDTH = 12 * 64;

    final String label;

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] worth;

    Encoding(String label, int... worth) {
        this.label = label;
        this.worth = worth;
    }

    float[] encode(Position position) {
        float[] row = new float[WIDTH];
        for (long rest = position.occupied(); rest != 0; rest &= rest - 1) {
            int square = Squares.first(rest);
            Piece piece = Objects.requireNonNull(position.pieceAt(square));
            int plane = (piece.color() == Color.WHITE ? 0 : 6) + piece.role().ordinal();
            row[64 * plane + square] = (piece.color() == position.turn() ? 1 : -1)
                    * worth[piece.role().ordinal()];
        }
        return row;
    }
}
