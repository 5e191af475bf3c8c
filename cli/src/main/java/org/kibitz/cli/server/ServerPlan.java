package org.kibitz.cli.server;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to start.
 *
 * @param port 0 for any free one, as with {@code kafkaPort}
 * @param kafka an outside cluster's address; null starts the embedded broker
 * @param dataDir null for a temporary folder
 * @param settings the services' settings
 */
public record ServerPlan(
        String host,
        int port,
        @Nullable String kafka,
        int kafkaPort,
        @Nullable Path dataDir,
        Map<String, String> settings) {}
