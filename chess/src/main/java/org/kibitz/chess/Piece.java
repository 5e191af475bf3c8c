package org.kibitz.chess;

/** A man of one side. */
public record Piece(Color color, Role role) {
    /** The letter in a FEN: a capital for White. */
    public char letter() {
        return color == Color.WHITE ? role.letter() : Character.toLowerCase(role.letter());
    }
}
