package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Decides how long a fast game's move may wait for an engine before it falls back to the classifier. Thread-safe.
 *
 * <p>In a burst a move waits the whole of {@code max-live-lag}. The engines are overloaded once, for that long, their
 * queue has never emptied and no move has come out within a quarter of it. Waiting would then only make every move later,
 * so moves get that quarter, until a second passes in which none falls back.
 */
final class LoadShedder {
    private static final long RECOVERY_MS = 1_000;

    private final Duration maxLiveLag;
    private final Duration quarter;
    private final BooleanSupplier searchesQueued;
    private long lastMoveMs;
    private long lastPromptMoveMs;
    private long overloadedUntilMs;

    LoadShedder(Duration maxLiveLag, BooleanSupplier searchesQueued) {
        if (maxLiveLag.isNegative()) {
            throw new IllegalArgumentException("kibitz.eval.max-live-lag cannot be negative.");
        }
        this.maxLiveLag = maxLiveLag;
        this.quarter = maxLiveLag.dividedBy(4);
        this.searchesQueued = searchesQueued;
    }

    /** Takes note of a published move, and of whether it fell back to the classifier. */
    synchronized void record(boolean fellBack, Duration waited, long nowMs) {
        // With no queue here, a move is late for another reason, such as a distant broker or a clock that is off.
        boolean queued = searchesQueued.getAsBoolean();
        if (!queued || waited.compareTo(quarter) < 0 || nowMs - lastMoveMs > maxLiveLag.toMillis()) {
            lastPromptMoveMs = nowMs;
        }
        if (nowMs - lastPromptMoveMs > maxLiveLag.toMillis() || (queued && fellBack && nowMs < overloadedUntilMs)) {
            overloadedUntilMs = nowMs + RECOVERY_MS;
        }
        lastMoveMs = nowMs;
    }

    Duration maxLiveLag() {
        return maxLiveLag;
    }

    synchronized Duration timeout(long nowMs) {
        return nowMs < overloadedUntilMs ? quarter : maxLiveLag;
    }
}
