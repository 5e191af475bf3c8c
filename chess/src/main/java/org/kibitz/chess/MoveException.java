package org.kibitz.chess;

/** A move cannot be read or played. The message names the move and the cause. */
public final class MoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** What is wrong with the move. */
    public enum Kind {
        SYNTAX,
        ILLEGAL,
        AMBIGUOUS
    }

    private final Kind kind;

    MoveException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    static MoveException illegal(Position position, String move) {
        String why = "";
        if (position.isCheckmate()) {
            why = " after checkmate";
        } else if (position.isStalemate()) {
            why = " after stalemate";
        } else if (position.isCheck()) {
            why = " (the king is in check)";
        }
        return new MoveException(Kind.ILLEGAL, move + " is illegal" + why);
    }

    /** For text that no notation reads, telling apart the moves that other games and tools allow. */
    static MoveException unreadable(String text) {
        if (text.matches("(--|Z0|0000|@@@@)[+#!?]{0,3}")) {
            return new MoveException(Kind.ILLEGAL, text + " is a null move, which the rules of chess do not allow");
        }
        if (text.matches("[PNBRQKpnbrqk]?@[a-h][1-8][+#!?]{0,3}")) {
            return new MoveException(Kind.ILLEGAL, text + " is a drop; only standard chess and Chess960 are supported");
        }
        return new MoveException(Kind.SYNTAX, MessageExcerpt.quoted(text) + " is not a move");
    }
}
