package org.kibitz.dashboard.view;

import java.time.Instant;
import java.time.InstantSource;

/**
 * The view's time. A delay counts from when the view learnt of a change, or for an archived one from when Kafka did.
 * The times inside events are a producer's word, and could be used to get round it. Thread-safe.
 */
final class ViewClock {
    private final InstantSource clock;
    private Instant latest = Instant.EPOCH;

    ViewClock(InstantSource clock) {
        this.clock = clock;
    }

    /** Never goes back, even if the clock does. */
    synchronized Instant now() {
        Instant time = clock.instant();
        latest = time.isAfter(latest) ? time : latest;
        return latest;
    }

    /** The time for a change, which is later than any that a client has been sent up to. */
    synchronized Instant next() {
        latest = now().plusNanos(1);
        return latest;
    }
}
