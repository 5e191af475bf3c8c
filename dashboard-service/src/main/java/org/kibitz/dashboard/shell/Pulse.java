package org.kibitz.dashboard.shell;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Whether a thread that works in rounds is getting on. That thread reports, and any may ask. */
public final class Pulse {
    /** Longer than the pause between attempts, so that a round with nothing to do does not hide a lasting failure. */
    private static final long DOUBT_NANOS = Duration.ofSeconds(3).toNanos();

    private static final long SILENCE_NANOS = Duration.ofSeconds(30).toNanos();

    private final LongSupplier nanos;
    private volatile long beatAt;
    private volatile long failedAt;

    public Pulse() {
        this(System::nanoTime);
    }

    Pulse(LongSupplier nanos) {
        this.nanos = nanos;
        beatAt = nanos.getAsLong();
        failedAt = beatAt - DOUBT_NANOS;
    }

    public void beat() {
        beatAt = nanos.getAsLong();
    }

    public void fail() {
        failedAt = nanos.getAsLong();
    }

    public boolean sound() {
        long last = beatAt;
        return last - failedAt >= DOUBT_NANOS && nanos.getAsLong() - last < SILENCE_NANOS;
    }
}
