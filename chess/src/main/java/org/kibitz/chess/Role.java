package org.kibitz.chess;

import org.jspecify.annotations.Nullable;

/** A kind of man. */
public enum Role {
    PAWN('P', 1),
    KNIGHT('N', 3),
    BISHOP('B', 3),
    ROOK('R', 5),
    QUEEN('Q', 9),
    KING('K', 0);

    static final Role[] ALL = values();

    private final char letter;
    private final int value;

    Role(char letter, int value) {
        this.letter = letter;
        this.value = value;
    }

    /** The English capital letter. */
    public char letter() {
        return letter;
    }

    /** The worth in pawns; 0 for the king. */
    public int value() {
        return value;
    }

    /** The role with this letter in either case. */
    static @Nullable Role ofLetter(char letter) {
        int index = "PNBRQKpnbrqk".indexOf(letter);
        return index < 0 ? null : ALL[index % ALL.length];
    }
}
