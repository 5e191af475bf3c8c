package org.kibitz.dashboard.rules;

import java.time.Duration;
import java.time.Instant;

/** The minimum delay of a source that was removed. Another source may still feed its games, which keep its name. */
public record RemovedSourceDelay(long minDelayMs, Instant removedAt) {
    private static final Duration LONGEST = Duration.ofDays(365);

    public RemovedSourceDelay {
        if (minDelayMs <= 0 || minDelayMs > LONGEST.toMillis() || removedAt == null) {
            throw new IllegalArgumentException("a kept delay needs removedAt, and a minDelayMs of up to a year");
        }
    }

    public Duration delay() {
        return Duration.ofMillis(minDelayMs);
    }

    /** Whether what the source itself sent last has come through the delay. */
    public boolean drained(Instant now) {
        return now.minus(delay()).isAfter(removedAt);
    }
}
