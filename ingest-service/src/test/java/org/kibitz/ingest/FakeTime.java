package org.kibitz.ingest;

import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** Time that passes only by sleeping, and then at once. */
public final class FakeTime implements Timeline {
    private final AtomicLong millis = new AtomicLong();

    @Override
    public Instant now() {
        return Instant.ofEpochMilli(millis());
    }

    @Override
    public long millis() {
        return millis.get();
    }

    @Override
    public void sleep(long more) {
        millis.addAndGet(more);
    }
}
