package org.kibitz.dashboard.view;

import java.time.Instant;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/**
 * The view's time. A delay counts from when the view learnt of a change, or for history from when Kafka did. The times
 * inside events are a producer's word, and could be used to get round it. Thread-safe.
 */
final class Stamps {
    private final InstantSource clock;
    private Instant latest = Instant.EPOCH;
    private volatile boolean live;

    Stamps(InstantSource clock) {
        this.clock = clock;
    }

    /** Whether history has been read, so that what comes is news. */
    boolean live() {
        return live;
    }

    void goLive() {
        live = true;
    }

    /** Never goes back, even if the clock does. */
    synchronized Instant now() {
        Instant time = clock.instant();
        latest = time.isAfter(latest) ? time : latest;
        return latest;
    }

    /**
     * The time for a change. For news it is later than any that a client has been sent up to.
     *
     * @param written when Kafka got it
     * @param after the time of a change that it must follow
     */
    synchronized Instant next(Instant written, @Nullable Instant after) {
        Instant now = now();
        latest = now.plusNanos(1);
        Instant time = live || written.isAfter(now) ? latest : written;
        return after == null || time.isAfter(after) ? time : after.plusNanos(1);
    }
}
