package org.kibitz.dashboard.shell;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** The dashboard service's settings. */
@ConfigMapping(prefix = "kibitz.dashboard")
public interface DashboardSettings {
    /** Where ingest's routes are forwarded to, or {@code none} where every service runs in this process. */
    @WithDefault("http://127.0.0.1:8081")
    String ingestUrl();

    /** Where the eval service's routes are forwarded to. */
    @WithDefault("http://127.0.0.1:8083")
    String evalUrl();

    /** Where the timing service's routes are forwarded to. */
    @WithDefault("http://127.0.0.1:8084")
    String timingUrl();

    /** How long a forwarded request may wait for its answer. */
    @WithDefault("120s")
    Duration ingestTimeout();

    /** The most plies indexed in memory, at about 290 bytes each. Games beyond it are served from disk alone. */
    @WithDefault("500000")
    long maxPlies();

    /** The minimum delay of every game, whatever its source. Only the operator's token bypasses it. */
    @WithDefault("0s")
    @WithConverter(MinDelay.class)
    Duration minDelay();

    /** How far an event stream's client may fall behind before it is cut off. Clients share these bytes. */
    @WithDefault("16M")
    MemorySize clientBuffer();

    /** How often an event stream gets a heartbeat, which keeps proxies from closing it. */
    @WithDefault("15s")
    Duration heartbeat();

    /** Other origins whose pages may write, such as a reverse proxy's {@code https://chess.example.org}. */
    Optional<Set<String>> writeOrigins();

    /** Other origins whose pages may read, or {@code *} for all. */
    Optional<Set<String>> readOrigins();

    /** The operator's token. */
    Optional<String> token();

    /** If set, reading needs this token or the operator's. */
    Optional<String> readToken();

    /** Whether a server that listens on loopback lets requests that no proxy has forwarded write with no token. */
    @WithDefault("true")
    boolean trustLoopback();
}
