package org.kibitz.chess;

import org.jspecify.annotations.Nullable;

/** A move. Castling goes from the king's square to its rook's, in standard chess too; {@link Uci} gives e1g1. */
public record Move(int from, int to, @Nullable Role promotion) {
    public Move {
        if (((from | to) & ~63) != 0) {
            throw new IllegalArgumentException("squares run from 0 to 63, not " + from + " to " + to);
        }
    }

    public Move(int from, int to) {
        this(from, to, null);
    }

    @Override
    public String toString() {
        String squares = Squares.name(from) + Squares.name(to);
        return promotion == null ? squares : squares + Character.toLowerCase(promotion.letter());
    }
}
