package org.kibitz.timing.outlook;

import org.kibitz.chess.Fen;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/** Both sides' clocks so far. */
public record BothClockUsages(ClockUsage white, ClockUsage black) {
    public static final BothClockUsages NONE = new BothClockUsages(ClockUsage.NONE, ClockUsage.NONE);

    /** Before a game's first move, which in a set-up position need not be move 1. */
    static BothClockUsages before(PlyRecord first) {
        int made = Math.max(0, Fen.parse(first.fenBefore()).fullmoveNumber() - 1);
        return new BothClockUsages(
                ClockUsage.afterMoves(first.color() == Side.WHITE ? made : made + 1), ClockUsage.afterMoves(made));
    }

    ClockUsage of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** Of the side that moved and its opponent. */
    static BothClockUsages of(Side mover, ClockUsage own, ClockUsage other) {
        return mover == Side.WHITE ? new BothClockUsages(own, other) : new BothClockUsages(other, own);
    }
}
