package org.kibitz.eval.shell;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.OptionalInt;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.Engines;

/** The eval service's settings. */
@ConfigMapping(prefix = "kibitz.eval")
public interface EvalSettings {
    /** {@code auto}, {@code none} or a UCI program. */
    @WithDefault(Engines.AUTO)
    String engine();

    /** Engine processes, at least 1. One a core unless given. */
    OptionalInt engines();

    /** Searches kept in memory; 0 turns the cache off. */
    @WithDefault("" + EnginePool.DEFAULT_CACHE_SIZE)
    long cacheSize();

    /** Multiplies the nodes that each kind of game gets; from 0.1 to 100. */
    @WithDefault("1")
    double effort();

    /** How long after it was written to the moves topic a fast game's live move may still wait for an engine. */
    @WithDefault("500ms")
    Duration maxLiveLag();

    Deep deep();

    /** Deep analysis of live games. */
    interface Deep {
        @WithDefault("true")
        boolean enabled();

        /** Its own engine processes. Half as many as the quick ones unless given, and at least 1. */
        OptionalInt engines();

        /** The last step for any live game's newest position. */
        @WithDefault("1000000")
        long nodes();

        /** The last step in a pinned game. */
        @WithDefault("10000000")
        long pinnedNodes();

        /** How long after its last move a game that is not pinned still gets work. */
        @WithDefault("10m")
        Duration maxAge();
    }
}
