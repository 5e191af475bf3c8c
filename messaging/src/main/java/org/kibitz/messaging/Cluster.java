package org.kibitz.messaging;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Topic;

/** The Kafka cluster. Once this bean exists, the cluster has answered and has all the topics. */
@Singleton
public class Cluster {
    /** Room for a dead letter that quotes a record of Kafka's default largest size, escapes and all. */
    static final int MAX_RECORD_BYTES = 8 << 20;

    /** Kafka's default holds a few dozen records, and every batch costs the broker a request and wakes each reader. */
    static final int BATCH_BYTES = 128 << 10;

    /** The minimum fetch of a reader that no live move waits for. It gets less after half a second. */
    static final int UNHURRIED_FETCH_BYTES = 64 << 10;

    /** Short, or a crashed instance would hold its partitions for 45 s. */
    static final int SESSION_TIMEOUT_MS = 6_000;

    static final int HEARTBEAT_MS = 500;

    private static final System.Logger LOG = System.getLogger(Cluster.class.getName());

    private final Map<String, Object> clientSettings;
    private final TopicNames names;
    private final Map<String, TopicSetup.Found> topics;
    private final ClusterAdmin admin;
    private final ClusterMonitor monitor;

    Cluster(Config config, KafkaSettings settings) {
        NativeCompression.load();
        TopicPlan plan = TopicPlan.of(settings);
        names = plan.names();
        clientSettings = Map.copyOf(ClientSettings.read(config, settings.clientConfig()));
        admin = new ClusterAdmin(clientSettings, settings.connectTimeout());
        try {
            topics = new TopicSetup(admin, plan, line -> LOG.log(System.Logger.Level.WARNING, line))
                    .run(settings.alterTopics());
        } catch (ClusterException e) {
            admin.close();
            throw e;
        }
        DeadLetters.setTopicLimit(
                TopicSpec.largestBytes(found(names.of(Topic.DEAD_LETTERS)).configs()));
        monitor = new ClusterMonitor(admin, topics);
        monitor.start();
    }

    public TopicNames names() {
        return names;
    }

    /** A copy of the settings that every client needs: address and credentials. */
    public Map<String, Object> clientSettings() {
        return new HashMap<>(clientSettings);
    }

    /** Settings for a consumer of committed records as bytes, from the earliest offset, with no group yet. */
    public Map<String, Object> consumerSettings() {
        Map<String, Object> settings = clientSettings();
        settings.put(ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class.getName());
        settings.put(ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class.getName());
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        settings.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, SESSION_TIMEOUT_MS);
        settings.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, HEARTBEAT_MS);
        return settings;
    }

    /** Settings for a producer of bytes that loses and reorders nothing. */
    public Map<String, Object> producerSettings() {
        Map<String, Object> settings = clientSettings();
        settings.put(ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class.getName());
        settings.put(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class.getName());
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, MAX_RECORD_BYTES);
        settings.put(ProducerConfig.BATCH_SIZE_CONFIG, BATCH_BYTES);
        settings.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
        // Wait and retry without limit: a record that expired while later ones went through would leave a gap in its
        // game.
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, Integer.MAX_VALUE);
        settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, Integer.MAX_VALUE);
        return settings;
    }

    /** Whether the cluster answered when it was last asked, at most a few seconds ago. Never waits. */
    public boolean answers() {
        return monitor.last().answers();
    }

    /** Why the services cannot work with the cluster; null if they can. Never waits. */
    @Nullable
    String fault() {
        return monitor.last().fault();
    }

    /** A topic, by its full name, as it was at the start. */
    public final TopicSetup.Found found(String topic) {
        return Objects.requireNonNull(topics.get(topic));
    }

    /** The process's one admin client, which callers must not close. */
    public Admin admin() {
        return admin.admin();
    }

    public String id() {
        return admin.id();
    }

    @PreDestroy
    void close() {
        monitor.close();
        admin.close();
    }
}
