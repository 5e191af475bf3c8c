package org.kibitz.ingest.shell;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The ingest service's settings. */
@ConfigMapping(prefix = "kibitz.ingest")
public interface IngestSettings {
    /** What to follow, as on the command line. A comma in a name is written {@code \,}. */
    Optional<List<String>> sources();

    /** Replays files at so many times the pace of their clocks, or at {@code max}. */
    @WithDefault("1")
    String speed();

    /** The encoding of files that are not UTF-8 or UTF-16; by default it is guessed. */
    Optional<String> encoding();

    /** How many games of one file are replayed at once; at least 1. */
    @WithDefault("100")
    int boards();

    /** How long a push waits for Kafka to confirm an update before it is answered with 503. */
    @WithDefault("5s")
    Duration pushTimeout();
}
