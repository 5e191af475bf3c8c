package org.kibitz.eval.shell;

/** Slows backfill's results while live games are played, because the later services read both modes in one queue. */
final class BackfillThrottle {
    /** A live move may have to wait for this many results. */
    static final int BURST = 16;

    static final long LIVE_FOR_MS = 10_000;
    private static final long PAUSE_NANOS = 12_000_000;

    private volatile long liveUntilMs;
    private int sent;

    void sawLiveEvent(long nowMs) {
        liveUntilMs = nowMs + LIVE_FOR_MS;
    }

    /** How long to pause before the next result. For one thread. */
    long pauseNanos(long nowMs) {
        return ++sent % BURST == 0 && nowMs < liveUntilMs ? PAUSE_NANOS : 0;
    }
}
