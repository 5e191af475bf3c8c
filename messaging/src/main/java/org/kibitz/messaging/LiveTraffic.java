package org.kibitz.messaging;

import java.time.Duration;

/** Whether live games are being played just now, in which case backfill goes gently. Thread-safe. */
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
