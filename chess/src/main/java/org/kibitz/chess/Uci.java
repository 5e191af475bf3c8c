package org.kibitz.chess;

import java.util.Locale;
import java.util.regex.Pattern;

/** Moves as engines write them: e2e4, e7e8q. */
public final class Uci {
    private static final Pattern MOVE = Pattern.compile("[a-h][1-8][a-h][1-8][qrbnk]?", Pattern.CASE_INSENSITIVE);

    private Uci() {}

    /** Castling is e1g1 in standard chess and king-takes-rook in Chess960. */
    public static String write(Position position, Move move) {
        return position.isCastling(move) && !position.isChess960()
                ? new Move(move.from(), Castling.kingTarget(move.from(), move.to())).toString()
                : move.toString();
    }

    /**
     * Reads a legal move, with castling in either form.
     *
     * @throws MoveException if it is malformed or illegal
     */
    public static Move parse(Position position, String text) {
        String uci = text.strip();
        if (!MOVE.matcher(uci).matches()) {
            throw MoveException.unreadable(uci);
        }
        uci = uci.toLowerCase(Locale.ROOT);
        int from = Squares.parse(uci.substring(0, 2));
        int to = Squares.parse(uci.substring(2, 4));
        Move move = new Move(from, target(position, from, to), uci.length() > 4 ? Role.ofLetter(uci.charAt(4)) : null);
        if (!position.isLegal(move)) {
            throw MoveException.illegal(position, uci);
        }
        return move;
    }

    /** The rook's square if this is a king's leap to where castling puts it, else {@code to}. */
    static int target(Position position, int from, int to) {
        if (from == position.king(position.turn()) && Math.abs(from - to) > 1) {
            long rooks = position.castlingRooks() & position.pieces(position.turn());
            for (; rooks != 0; rooks &= rooks - 1) {
                int rook = Squares.first(rooks);
                if (Castling.kingTarget(from, rook) == to && !position.isCastling(new Move(from, to))) {
                    return rook;
                }
            }
        }
        return to;
    }
}
