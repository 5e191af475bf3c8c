package org.kibitz.timing.outlook;

import org.kibitz.events.Side;

/** Both sides' clocks so far. */
public record Spendings(Spending white, Spending black) {
    public static final Spendings NONE = new Spendings(Spending.NONE, Spending.NONE);

    Spending of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** Of the side that moved and its opponent. */
    static Spendings of(Side mover, Spending own, Spending other) {
        return mover == Side.WHITE ? new Spendings(own, other) : new Spendings(other, own);
    }
}
