package org.kibitz.rating.shell;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.rating.player.Ledger;

/** Runs the {@link PlayerTopology}, exactly once, as a Kafka Streams application of its own, so no move waits for it. */
@Default
@Readiness
@Singleton
class PlayerStreams implements HealthCheck {
    private static final System.Logger LOG = System.getLogger(PlayerStreams.class.getName());

    /** A profile is in no hurry, and rare commits cost less. */
    private static final int COMMIT_MS = 2_000;

    private static final int SESSION_TIMEOUT_MS = 6_000;
    private static final int HEARTBEAT_MS = 500;

    private final Cluster cluster;
    private final KafkaSettings settings;
    private volatile @Nullable KafkaStreams streams;

    PlayerStreams(Cluster cluster, KafkaSettings settings) {
        this.cluster = cluster;
        this.settings = settings;
    }

    void start(Ledger ledger) {
        KafkaStreams started = new KafkaStreams(PlayerTopology.build(cluster.names(), ledger), properties());
        started.setUncaughtExceptionHandler(error -> {
            LOG.log(System.Logger.Level.WARNING, "The players stage starts again from its last commit: " + error);
            return StreamThreadExceptionResponse.REPLACE_THREAD;
        });
        streams = started;
        started.start();
    }

    void stop(@Observes ShutdownEvent event) {
        KafkaStreams running = streams;
        if (running != null) {
            running.close(Duration.ofSeconds(1));
        }
    }

    @Override
    public HealthCheckResponse call() {
        KafkaStreams running = streams;
        return HealthCheckResponse.named("players")
                .status(running != null && running.state() == KafkaStreams.State.RUNNING)
                .build();
    }

    private Properties properties() {
        Properties all = new Properties();
        all.put(StreamsConfig.APPLICATION_ID_CONFIG, cluster.names().group("player-ledger"));
        all.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        all.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, COMMIT_MS);
        all.put(StreamsConfig.POLL_MS_CONFIG, COMMIT_MS);
        all.put(StreamsConfig.REPLICATION_FACTOR_CONFIG, (int) settings.replicas());
        // State that was built from another cluster's topics must not be taken for this one's.
        all.put(
                StreamsConfig.STATE_DIR_CONFIG,
                settings.stateDir().resolve(clusterId()).toString());
        all.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
        all.put(StreamsConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        all.put(StreamsConfig.consumerPrefix(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG), SESSION_TIMEOUT_MS);
        all.put(StreamsConfig.consumerPrefix(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG), HEARTBEAT_MS);
        all.put(StreamsConfig.producerPrefix(ProducerConfig.COMPRESSION_TYPE_CONFIG), "lz4");
        all.putAll(cluster.clientSettings());
        return all;
    }

    private String clusterId() {
        try (Admin admin = Admin.create(cluster.clientSettings())) {
            return admin.describeCluster()
                    .clusterId()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
        }
    }
}
