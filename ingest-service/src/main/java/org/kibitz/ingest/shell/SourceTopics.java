package org.kibitz.ingest.shell;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.KafkaSettings;

/** Ingest's own topics: the operator's sources, and the instances' heartbeats, which need one order and one clock. */
record SourceTopics(String sources, String heartbeats) {
    private static final String SEGMENT_BYTES = String.valueOf(4 << 20);

    static SourceTopics create(Cluster cluster, KafkaSettings settings) {
        SourceTopics topics =
                new SourceTopics(settings.prefix() + ".sources", settings.prefix() + ".ingest-heartbeats");
        NewTopic sources = new NewTopic(topics.sources, 1, settings.replicas())
                .configs(Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT));
        // Cut by size alone: the last heartbeats name the alerts that stand, however long ago that was.
        NewTopic heartbeats = new NewTopic(topics.heartbeats, 1, settings.replicas())
                .configs(Map.of(
                        TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG,
                        "LogAppendTime",
                        TopicConfig.RETENTION_MS_CONFIG,
                        "-1",
                        TopicConfig.RETENTION_BYTES_CONFIG,
                        SEGMENT_BYTES,
                        TopicConfig.SEGMENT_BYTES_CONFIG,
                        SEGMENT_BYTES));
        try (Admin admin = Admin.create(cluster.clientSettings())) {
            Set<String> existing = admin.listTopics().names().get();
            for (NewTopic topic : List.of(sources, heartbeats)) {
                if (!existing.contains(topic.name())) {
                    create(admin, topic);
                }
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("Cannot create the topics of " + topics + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Stopped while waiting for Kafka", e);
        }
        return topics;
    }

    private static void create(Admin admin, NewTopic topic) throws ExecutionException, InterruptedException {
        try {
            admin.createTopics(List.of(topic)).all().get();
        } catch (ExecutionException e) {
            // Instances start side by side, and any of them may be first.
            if (!(e.getCause() instanceof TopicExistsException)) {
                throw e;
            }
        }
    }
}
