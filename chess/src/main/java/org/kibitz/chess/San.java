package org.kibitz.chess;

import java.util.Objects;

/** Standard Algebraic Notation. */
public final class San {
    private San() {}

    /**
     * Reads a move as people and programs write it: also 0-0, e8Q, e8(Q), Pe4, Ng1-f3, g1f3, figurines, "e.p.", "!?",
     * and with capture and check marks wrong or missing.
     *
     * @throws MoveException unless the text means exactly one legal move
     */
    public static Move parse(Position position, String text) {
        return SanReader.read(position, text.strip());
    }

    /**
     * The canonical text of a move, with + or #.
     *
     * @throws MoveException if the move is illegal
     */
    public static String write(Position position, Move move) {
        Position after = position.play(move);
        String text = withoutCheck(position, move);
        if (!after.isCheck()) {
            return text;
        }
        return text + (after.isCheckmate() ? '#' : '+');
    }

    static String withoutCheck(Position position, Move move) {
        if (position.isCastling(move)) {
            return move.to() > move.from() ? "O-O" : "O-O-O";
        }
        Role role = Objects.requireNonNull(position.roleAt(move.from()));
        StringBuilder out = new StringBuilder(8);
        if (role != Role.PAWN) {
            out.append(role.letter()).append(origin(position, move, role));
        } else if (position.isCapture(move)) {
            out.append(Squares.name(move.from()).charAt(0));
        }
        if (position.isCapture(move)) {
            out.append('x');
        }
        out.append(Squares.name(move.to()));
        if (move.promotion() != null) {
            out.append('=').append(move.promotion().letter());
        }
        return out.toString();
    }

    /** As much of the origin's name as tells the move from its rivals. */
    private static String origin(Position position, Move move, Role role) {
        long others = position.pieces(position.turn(), role) & ~Squares.bit(move.from());
        long rivals = 0;
        for (Move rival : position.legalMoves(others, Squares.bit(move.to()))) {
            rivals |= Squares.bit(rival.from());
        }
        if (rivals == 0) {
            return "";
        }
        String name = Squares.name(move.from());
        if ((rivals & Squares.onFile(Squares.file(move.from()))) == 0) {
            return name.substring(0, 1);
        }
        return (rivals & Squares.onRank(Squares.rank(move.from()))) == 0 ? name.substring(1) : name;
    }
}
