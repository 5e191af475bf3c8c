package org.kibitz.timing.outlook;

import org.kibitz.chess.Fen;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/** Both sides' clocks so far. */
public record Spendings(Spending white, Spending black) {
    public static final Spendings NONE = new Spendings(Spending.NONE, Spending.NONE);

    /** Before a game's first move, which in a set-up position need not be move 1. */
    static Spendings before(PlyRecord first) {
        int made = Math.max(0, Fen.parse(first.fenBefore()).fullmoveNumber() - 1);
        return new Spendings(
                Spending.afterMoves(first.color() == Side.WHITE ? made : made + 1), Spending.afterMoves(made));
    }

    Spending of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** Of the side that moved and its opponent. */
    static Spendings of(Side mover, Spending own, Spending other) {
        return mover == Side.WHITE ? new Spendings(own, other) : new Spendings(other, own);
    }
}
