package org.kibitz.messaging;

import java.time.Duration;

/** Whether one stage has seen a live move lately, in which case it slows backfill down. Thread-safe. */
public final class LiveTraffic {
    public static final Duration LINGER = Duration.ofSeconds(10);

    private volatile long seenMs;

    public void seen(long nowMs) {
        seenMs = nowMs;
    }

    public boolean flows(long nowMs) {
        return nowMs - seenMs < LINGER.toMillis();
    }
}
