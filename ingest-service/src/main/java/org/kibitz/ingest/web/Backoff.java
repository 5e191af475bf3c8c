package org.kibitz.ingest.web;

import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;

/** Waits that double from a second to half a minute. Each is cut by up to half, so that sources do not move in step. */
public final class Backoff {
    private static final long FIRST_MS = 1_000;
    private static final long LONGEST_MS = 30_000;

    private long ceilingMs = FIRST_MS;

    /** How long to wait after this failure; never less than the server asked for. */
    public long after(IOException failure) {
        long waitMs = ThreadLocalRandom.current().nextLong(ceilingMs / 2, ceilingMs + 1);
        ceilingMs = Math.min(2 * ceilingMs, LONGEST_MS);
        return failure instanceof HttpStatusException http ? http.waitMs() + waitMs : waitMs;
    }

    public void reset() {
        ceilingMs = FIRST_MS;
    }
}
