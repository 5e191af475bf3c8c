package org.kibitz.cli.server;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Which cluster to use and how to log in to it, as a Picocli mixin. */
public final class KafkaOptions {
    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            scope = ScopeType.INHERIT,
            description = "Use this cluster, not the embedded broker.")
    @Nullable
    String address;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "A Kafka client's .properties file for that cluster, as for SASL and TLS.")
    @Nullable
    Path file;

    /** The same choices as the services' settings. */
    public Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>();
        if (address != null) {
            settings.put(Server.KAFKA_ADDRESS, address);
        }
        if (file != null) {
            settings.put("kibitz.kafka.client-config", file.toAbsolutePath().toString());
        }
        return settings;
    }

    /** The address of the cluster that these options name; null if they are not given. */
    @Nullable
    String externalAddress() {
        if (address != null || file == null) {
            return address;
        }
        ExternalCluster broker = new ExternalCluster(settings());
        if (!broker.isNamed()) {
            throw new IllegalArgumentException(file + " has no bootstrap.servers. Add it, or give --kafka HOST:PORT.");
        }
        return broker.address();
    }
}
