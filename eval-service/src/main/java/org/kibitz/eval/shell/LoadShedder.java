package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * How long a fast game's move may wait for an engine. Thread-safe.
 *
 * <p>In a burst a move waits the whole of {@code max-live-lag}. While the engine queue never empties, it waits a quarter
 * of that, since waiting longer would only make every move later. If most moves fall back to the classifier and the stages
 * in this process are behind as well, no move is searched, which leaves those stages the cores.
 */
final class LoadShedder {
    private static final int MOVES_REMEMBERED = 128;
    private static final long FORGET_AFTER_MS = 1_000;

    private final Duration longest;
    private final Duration brief;
    private final BooleanSupplier searchesWait;
    private final BooleanSupplier stagesLag;
    private double fallenShare;
    private long notedMs;
    private long promptMs;
    private long briefUntilMs;

    LoadShedder(Duration longest, BooleanSupplier searchesWait, BooleanSupplier stagesLag) {
        this.searchesWait = searchesWait;
        this.stagesLag = stagesLag;
        this.longest = longest;
        brief = longest.dividedBy(4);
    }

    /** @param fell whether the move got the classifier */
    synchronized void note(boolean fell, Duration waited, long nowMs) {
        // With no queue here, a move is late for a reason that haste cannot mend: a distant broker, or a clock that is
        // off.
        boolean queued = searchesWait.getAsBoolean() || stagesLag.getAsBoolean();
        if (!queued || waited.compareTo(brief) < 0 || nowMs - notedMs > longest.toMillis()) {
            promptMs = nowMs;
        }
        boolean stands = nowMs - promptMs > longest.toMillis();
        if (stands || (queued && fell && nowMs < briefUntilMs)) {
            briefUntilMs = nowMs + FORGET_AFTER_MS;
        }
        double before = share(nowMs);
        fallenShare = before + ((fell ? 1 : 0) - before) / MOVES_REMEMBERED;
        notedMs = nowMs;
    }

    /** The limit when nothing is queued. */
    Duration longest() {
        return longest;
    }

    synchronized Duration at(long nowMs) {
        if (share(nowMs) > 0.5 && stagesLag.getAsBoolean()) {
            return Duration.ZERO;
        }
        return nowMs < briefUntilMs ? brief : longest;
    }

    private double share(long nowMs) {
        return nowMs - notedMs > FORGET_AFTER_MS ? 0 : fallenShare;
    }
}
