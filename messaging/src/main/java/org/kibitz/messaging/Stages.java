package org.kibitz.messaging;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.Metric;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Topic;
import org.kibitz.messaging.disk.DiskGuard;

/**
 * Runs each stage of this process as a Kafka Streams application of its own. State and offsets commit together: with
 * at-least-once, a store's changelog could outlive a crash that its output did not, and the move would be lost as
 * already seen. The events do not wait for that; see {@link EarlySender}.
 */
@Default // Readiness is a qualifier, and would otherwise be needed to inject this bean.
@Readiness
@Singleton
public class Stages implements HealthCheck {
    private static final System.Logger LOG = System.getLogger(Stages.class.getName());
    private static final Duration COMMIT_TIMEOUT = Duration.ofSeconds(10);
    private static final int TRANSACTION_LINGER_MS = 1_000;
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(3);

    private final Cluster cluster;
    private final KafkaSettings settings;
    private final MeterRegistry metrics;
    private final DiskGuard disk;
    private final Map<String, KafkaStreams> running = new ConcurrentHashMap<>();

    Stages(Cluster cluster, KafkaSettings settings, MeterRegistry metrics, DiskGuard disk) {
        this.disk = disk;
        this.cluster = cluster;
        this.settings = settings;
        this.metrics = metrics;
    }

    /** Returns at once. The stage runs until the application stops, and counts towards its readiness. */
    public void start(StagePlan<?> plan) {
        Producer<byte[], byte[]> early =
                plan.byPlayer() == null ? new KafkaProducer<>(cluster.producerSettings()) : null;
        KafkaStreams streams = new KafkaStreams(topology(plan, early), streamsSettings(plan));
        streams.setStateListener((state, before) -> {
            if (early != null && state.hasCompletedShutdown()) {
                // What it still holds is not committed, and will be made again.
                early.close(Duration.ZERO);
            }
        });
        Counter restarts = metrics.counter("kibitz.stage.restarts", "service", plan.service());
        Gauge.builder("kibitz.stage.lag.records", () -> lag(streams))
                .description("Records on a stage's topics that it has yet to read")
                .tag("service", plan.service())
                .register(metrics);
        streams.setUncaughtExceptionHandler(error -> {
            restarts.increment();
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The " + plan.service() + " stage starts again from its last commit: " + error);
            return StreamThreadExceptionResponse.REPLACE_THREAD;
        });
        running.put(plan.service(), streams);
        // A backlog of updates grows a hundredfold on its way, and would fill what is left of the disk.
        disk.onFull(full -> {
            if (full) {
                streams.pause();
            } else {
                streams.resume();
            }
        });
        streams.start();
    }

    @Override
    public HealthCheckResponse call() {
        var response = HealthCheckResponse.named("stages");
        running.forEach(
                (service, streams) -> response.withData(service, streams.state().name()));
        return response.status(running.values().stream().allMatch(each -> each.state() == KafkaStreams.State.RUNNING))
                .build();
    }

    boolean hasFailed() {
        return running.values().stream().anyMatch(each -> each.state() == KafkaStreams.State.ERROR);
    }

    void stop(@Observes ShutdownEvent event) {
        running.values().forEach(streams -> streams.close(Duration.ZERO));
        Instant deadline = Instant.now().plus(CLOSE_TIMEOUT);
        for (KafkaStreams streams : running.values()) {
            Duration left = Duration.between(Instant.now(), deadline);
            streams.close(left.isNegative() ? Duration.ZERO : left);
        }
    }

    private Topology topology(StagePlan<?> plan, @Nullable Producer<byte[], byte[]> early) {
        StageContext context = new StageContext(cluster.names(), settings.retention(), metrics, early);
        if (!plan.inputs().contains(Topic.UPDATES)) {
            return StageTopology.build(plan, context);
        }
        TopicSetup.Found updates = cluster.found(cluster.names().of(Topic.UPDATES));
        return StageTopology.build(
                plan,
                context,
                new UpdateProcessor.Input(
                        updates.partitions(),
                        TopicSpec.largestBytes(updates.configs()),
                        () -> new KafkaConsumer<>(cluster.consumerSettings())));
    }

    private static double lag(KafkaStreams streams) {
        return streams.metrics().values().stream()
                .filter(metric -> metric.metricName().name().equals("records-lag"))
                // Kafka gives each twice, once with the dots in its topic's name replaced.
                .collect(Collectors.toMap(
                        metric -> metric.metricName().tags().toString().replace('.', '_'),
                        Metric::metricValue,
                        (one, same) -> one))
                .values()
                .stream()
                .mapToDouble(value -> ((Number) value).doubleValue())
                .filter(Double::isFinite)
                .sum();
    }

    private Properties streamsSettings(StagePlan<?> plan) {
        Properties all = new Properties();
        all.put(StreamsConfig.APPLICATION_ID_CONFIG, cluster.names().group(plan.service()));
        all.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        all.put(
                StreamsConfig.COMMIT_INTERVAL_MS_CONFIG,
                settings.commitInterval().toMillis());
        all.put(StreamsConfig.producerPrefix(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG), (int)
                settings.commitInterval().plus(COMMIT_TIMEOUT).toMillis());
        all.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, settings.threads());
        all.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, RocksDbMemoryLimits.class);
        all.put(StreamsConfig.REPLICATION_FACTOR_CONFIG, (int) settings.replicas());
        // State that was built from another cluster's topics must not be taken for this one's.
        all.put(
                StreamsConfig.STATE_DIR_CONFIG,
                settings.stateDir().resolve(cluster.id()).toString());
        // Stages order events by seq, never by time, so none need wait for a quiet partition.
        all.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
        all.put(StreamsConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        all.put(StreamsConfig.consumerPrefix(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG), Cluster.SESSION_TIMEOUT_MS);
        all.put(StreamsConfig.consumerPrefix(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG), Cluster.HEARTBEAT_MS);
        // With more in flight, a batch can overtake one that a closing transaction refused, and the broker logs an
        // error.
        all.put(StreamsConfig.producerPrefix(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION), 1);
        all.put(StreamsConfig.producerPrefix(ProducerConfig.BATCH_SIZE_CONFIG), Cluster.BATCH_BYTES);
        all.put(StreamsConfig.producerPrefix(ProducerConfig.COMPRESSION_TYPE_CONFIG), "lz4");
        all.put(StreamsConfig.producerPrefix(ProducerConfig.MAX_REQUEST_SIZE_CONFIG), Cluster.MAX_RECORD_BYTES);
        all.put(StreamsConfig.topicPrefix(TopicConfig.MAX_MESSAGE_BYTES_CONFIG), Cluster.MAX_RECORD_BYTES);
        // Nobody reads a transaction's records before the commit, and a commit sends them at once.
        all.put(StreamsConfig.producerPrefix(ProducerConfig.LINGER_MS_CONFIG), TRANSACTION_LINGER_MS);
        if (plan.byPlayer() != null) {
            all.put(
                    StreamsConfig.mainConsumerPrefix(ConsumerConfig.FETCH_MIN_BYTES_CONFIG),
                    Cluster.UNHURRIED_FETCH_BYTES);
        }
        all.putAll(cluster.clientSettings());
        return all;
    }
}
