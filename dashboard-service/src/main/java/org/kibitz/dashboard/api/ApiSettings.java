package org.kibitz.dashboard.api;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** The settings of the public port. */
@ConfigMapping(prefix = "kibitz.dashboard")
public interface ApiSettings {
    /** The operator's token. */
    Optional<String> token();

    /** If set, reading needs this token or the operator's. */
    Optional<String> readToken();

    /** Whether a server that listens on loopback lets requests that no proxy has forwarded write with no token. */
    @WithDefault("true")
    boolean trustLoopback();

    /** Other origins whose pages may read, or {@code *} for all. */
    Optional<Set<String>> readOrigins();

    /** Other origins whose pages may write, such as a reverse proxy's {@code https://chess.example.org}. */
    Optional<Set<String>> writeOrigins();

    /** Where ingest's routes are forwarded to, or {@code none} where every service runs in this process. */
    @WithDefault("http://127.0.0.1:8081")
    String ingestUrl();

    /** Where {@code /api/play} is forwarded to, if {@link #ingestUrl} spreads requests over several instances. */
    Optional<String> playUrl();

    /** Where the eval service's routes are forwarded to. */
    @WithDefault("http://127.0.0.1:8083")
    String evalUrl();

    /** Where the timing service's routes are forwarded to. */
    @WithDefault("http://127.0.0.1:8084")
    String timingUrl();

    /** How long a forwarded request may wait for its answer. */
    @WithDefault("120s")
    Duration ingestTimeout();
}
