package org.kibitz.dashboard;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.Side;

/** Whose clock is low. */
public record TimeTrouble(boolean white, boolean black) {
    public static final TimeTrouble NONE = new TimeTrouble(false, false);

    private static final long LONGEST_MS = 300_000;

    public static TimeTrouble of(@Nullable Clocks clocks) {
        return new TimeTrouble(room(clocks, Side.WHITE) < 1, room(clocks, Side.BLACK) < 1);
    }

    /**
     * A clock's reading as a multiple of where trouble begins: a tenth of the starting time, and 5 minutes at most.
     * NaN if either is unknown.
     */
    public static double room(@Nullable Clocks clocks, Side side) {
        Long left = clocks == null ? null : clocks.leftMs(side);
        Long base = clocks == null ? null : clocks.baseMs();
        return left == null || base == null || base <= 0 ? Double.NaN : left / Math.min(base / 10.0, LONGEST_MS);
    }
}
