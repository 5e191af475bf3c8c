package org.kibitz.chess.clock;

import org.jspecify.annotations.Nullable;

/**
 * One side's clock.
 *
 * @param clockMs the reading after the side's last move, if that move had one
 * @param doubted whether that reading made no sense, so that the next move cannot be timed from it
 * @param gain a recent large gain that the time control does not explain, and that is still on the clock
 */
record SideClock(
        int moves,
        @Nullable Long clockMs,
        boolean doubted,
        @Nullable Gain gain) {
    static final SideClock START = new SideClock(0, null, false, null);

    /** The least gain that may be a clock's mistake. An arbiter's award is smaller, and is never taken back. */
    private static final long LARGE_GAIN_MS = 5 * 60_000;

    /** A gain that has lasted for this many moves is taken to be real. */
    private static final int MOVES_IN_DOUBT = 3;

    record Gain(int move, long ms) {}

    SideClock afterNoReading() {
        return new SideClock(moves + 1, null, false, recentGain());
    }

    /** @param account how the likeliest time control explains the reading */
    SideClock after(long readingMs, ReadingFit account) {
        boolean fits = account.fits();
        Gain kept = mayBeGainLost(account.spentMs()) ? null : recentGain();
        if (clockMs != null && !fits && readingMs - clockMs >= LARGE_GAIN_MS) {
            kept = new Gain(moves + 1, readingMs - clockMs);
        }
        return new SideClock(moves + 1, readingMs, !fits && moves > 0, kept);
    }

    /** Whether the next move's long time may only be the earlier gain being taken off again. */
    boolean mayBeGainLost(@Nullable Long spentMs) {
        Gain recent = recentGain();
        return recent != null && spentMs != null && spentMs >= recent.ms();
    }

    private @Nullable Gain recentGain() {
        return gain != null && moves - gain.move() < MOVES_IN_DOUBT ? gain : null;
    }
}
