package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * How long a live move may wait for an engine. While most moves wait in vain it is halved: the engines then have all the
 * work that they can do, and a longer queue would only make every move later. If the stages in this process fall behind as
 * well, it is zero, which leaves them the cores. Thread-safe.
 */
final class Patience {
    private static final int MOVES_REMEMBERED = 128;
    private static final long FORGET_AFTER_MS = 1_000;

    private final Duration longest;
    private final BooleanSupplier stagesLag;
    private double fallenShare;
    private long notedMs;

    Patience(Duration longest, BooleanSupplier stagesLag) {
        this.stagesLag = stagesLag;
        this.longest = longest;
    }

    /** @param fell whether the move got the classifier */
    synchronized void note(boolean fell, long nowMs) {
        double before = share(nowMs);
        fallenShare = before + ((fell ? 1 : 0) - before) / MOVES_REMEMBERED;
        notedMs = nowMs;
    }

    synchronized Duration at(long nowMs) {
        if (share(nowMs) <= 0.5) {
            return longest;
        }
        return stagesLag.getAsBoolean() ? Duration.ZERO : longest.dividedBy(2);
    }

    private double share(long nowMs) {
        return nowMs - notedMs > FORGET_AFTER_MS ? 0 : fallenShare;
    }
}
