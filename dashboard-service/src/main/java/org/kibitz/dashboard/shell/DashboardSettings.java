package org.kibitz.dashboard.shell;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** The dashboard service's settings. */
@ConfigMapping(prefix = "kibitz.dashboard")
public interface DashboardSettings {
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

    /** The most event streams, WebSockets and subscriptions that readers may have open together. Writers may have as many. */
    @WithDefault("10000")
    int maxStreams();

    /** How often an event stream gets a heartbeat, which keeps proxies from closing it. */
    @WithDefault("15s")
    Duration heartbeat();
}
