package org.kibitz.chess.pgn;

/**
 * A piece of PGN.
 *
 * @param text a tag's value, a comment's body, or the characters themselves
 * @param name a tag's name; empty for the other kinds
 */
record Token(Kind kind, String text, String name, Ending ending) {
    enum Kind {
        TAG,
        COMMENT,
        NUMBER,
        /** A word in a place where a move can stand. */
        WORD,
        /** A NAG, a sign such as +- or !?, or loose dots. */
        MARK,
        OPEN,
        CLOSE,
        RESULT
    }

    enum Ending {
        CLOSED,
        /** A tag or comment that lacks its closing bracket, though the input goes on. */
        UNCLOSED,
        TOO_LONG,
        /** The input ends before anything shows that the token does. */
        END_OF_INPUT
    }

    Token(Kind kind, String text) {
        this(kind, text, "", Ending.CLOSED);
    }
}
