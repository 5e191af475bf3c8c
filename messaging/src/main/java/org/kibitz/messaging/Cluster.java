package org.kibitz.messaging;

import io.smallrye.common.annotation.Identifier;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.kibitz.events.Topic;

/** The Kafka cluster. Once this bean exists, the cluster has answered and has all the topics. */
@Singleton
public class Cluster {
    /** Room for a dead letter that quotes a record of Kafka's default largest size, escapes and all. */
    static final int MAX_RECORD_BYTES = 8 << 20;

    /** Kafka's default holds a few dozen records, and every batch costs the broker a request and wakes each reader. */
    static final int BATCH_BYTES = 128 << 10;

    /** Short, or a crashed instance would hold its partitions for 45 s. */
    static final int SESSION_TIMEOUT_MS = 6_000;

    static final int HEARTBEAT_MS = 500;

    private static final int PROBE_MS = 2_000;

    private final Map<String, Object> clientSettings;
    private final TopicNames names;
    private final Admin admin;
    private final String id;

    Cluster(@Identifier("default-kafka-broker") Map<String, Object> clientSettings, KafkaSettings settings) {
        this.clientSettings = Map.copyOf(clientSettings);
        this.names = new TopicNames(settings.prefix());
        this.admin = Admin.create(this.clientSettings);
        try {
            id = clusterId((int) settings.connectTimeout().toMillis()).get();
            createMissingTopics(settings);
        } catch (ExecutionException e) {
            admin.close(Duration.ZERO);
            throw new IllegalStateException(
                    "Cannot use Kafka at " + clientSettings.get(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG) + ": "
                            + e.getMessage(),
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Stopped while waiting for Kafka", e);
        }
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
        settings.put(ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
        settings.put(ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        settings.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, SESSION_TIMEOUT_MS);
        settings.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, HEARTBEAT_MS);
        return settings;
    }

    String id() {
        return id;
    }

    boolean answers() {
        try {
            clusterId(PROBE_MS).get();
            return true;
        } catch (ExecutionException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @PreDestroy
    void close() {
        admin.close(Duration.ZERO);
    }

    private KafkaFuture<String> clusterId(int timeoutMs) {
        return admin.describeCluster(new DescribeClusterOptions().timeoutMs(timeoutMs))
                .clusterId();
    }

    private void createMissingTopics(KafkaSettings settings) throws ExecutionException, InterruptedException {
        Set<String> existing = admin.listTopics().names().get();
        List<NewTopic> missing = Arrays.stream(Topic.values())
                .filter(topic -> !existing.contains(names.of(topic)))
                .map(topic -> new NewTopic(names.of(topic), settings.partitions(), settings.replicas())
                        .configs(topicSettings(topic)))
                .toList();
        for (KafkaFuture<Void> created : admin.createTopics(missing).values().values()) {
            try {
                created.get();
            } catch (ExecutionException e) {
                // Services start side by side, and any of them may be first.
                if (!(e.getCause() instanceof TopicExistsException)) {
                    throw e;
                }
            }
        }
    }

    private static Map<String, String> topicSettings(Topic topic) {
        if (topic == Topic.DEAD_LETTERS) {
            return Map.of(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, String.valueOf(MAX_RECORD_BYTES));
        }
        return topic.compacted()
                ? Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT)
                : Map.of();
    }
}
