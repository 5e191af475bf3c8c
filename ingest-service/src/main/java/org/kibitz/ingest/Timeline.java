package org.kibitz.ingest;

import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** Time and waiting, so that tests need not wait. */
public interface Timeline {
    Timeline SYSTEM = new Timeline() {
        @Override
        public Instant now() {
            return Instant.now();
        }

        @Override
        public long millis() {
            return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
        }

        @Override
        public void sleep(long millis) throws InterruptedException {
            Thread.sleep(millis);
        }
    };

    /** The time of day, for stamps. */
    Instant now();

    /** A count that never goes back, for intervals. */
    long millis();

    void sleep(long millis) throws InterruptedException;
}
