package org.kibitz.ingest;

import java.net.URI;
import java.time.Duration;

/** Options that keep every source of a test on this machine. */
public final class Loopback {
    /** For sources that ask no server. */
    public static final FeedOptions UNUSED = options(URI.create("http://127.0.0.1:0"), null, Duration.ofSeconds(20));

    private Loopback() {}

    public static FeedOptions options(URI base, String token, Duration silence) {
        Duration second = Duration.ofSeconds(1);
        FeedOptions.Timing timing = new FeedOptions.Timing(second, second, second, Duration.ofMinutes(1), silence);
        return new FeedOptions(base, base.resolve("/pub"), base, token, "operator@example.org", timing);
    }
}
