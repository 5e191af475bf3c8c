package org.kibitz.eval.shell;

import java.time.Duration;

/**
 * How long a live move may wait for an engine. While most moves wait in vain it is halved: the engines then have all the
 * work that they can do, and a longer queue would only make every move later. Thread-safe.
 */
final class Patience {
    private static final int MOVES_REMEMBERED = 128;
    private static final long FORGET_AFTER_MS = 1_000;

    private final Duration longest;
    private double fallenShare;
    private long notedMs;

    Patience(Duration longest) {
        this.longest = longest;
    }

    /** @param fell whether the move got the classifier */
    synchronized void note(boolean fell, long nowMs) {
        double before = share(nowMs);
        fallenShare = before + ((fell ? 1 : 0) - before) / MOVES_REMEMBERED;
        notedMs = nowMs;
    }

    synchronized Duration at(long nowMs) {
        return share(nowMs) > 0.5 ? longest.dividedBy(2) : longest;
    }

    private double share(long nowMs) {
        return nowMs - notedMs > FORGET_AFTER_MS ? 0 : fallenShare;
    }
}
