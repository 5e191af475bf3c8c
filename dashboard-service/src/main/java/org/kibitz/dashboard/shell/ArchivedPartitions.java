package org.kibitz.dashboard.shell;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.KafkaSettings;

/** Names the archive's partitions by their topics' ids, so that a topic that is made again is read from its start. */
@Singleton
class ArchivedPartitions {
    private static final long RETRY_MS = 100;

    private final String clusterId;
    private final Map<String, String> topicIds = new HashMap<>();
    private final Map<String, Long> ends = new HashMap<>();

    ArchivedPartitions(Cluster cluster, KafkaSettings kafka) throws ExecutionException, InterruptedException {
        List<String> topics = Stream.concat(
                        Stream.of(
                                        Topic.MOVES,
                                        Topic.RECORDS,
                                        Topic.DEEP_EVALS,
                                        Topic.ALERTS,
                                        Topic.PLAYERS,
                                        Topic.REVIEWS)
                                .map(cluster.names()::of),
                        Stream.of(cluster.names().operator()))
                .toList();
        try (Admin admin = Admin.create(cluster.clientSettings())) {
            clusterId = admin.describeCluster().clusterId().get();
            Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
            for (TopicDescription topic : describe(admin, topics, kafka.connectTimeout())) {
                topicIds.put(topic.name(), topic.topicId().toString());
                topic.partitions()
                        .forEach(each ->
                                asked.put(new TopicPartition(topic.name(), each.partition()), OffsetSpec.latest()));
            }
            admin.listOffsets(asked)
                    .all()
                    .get()
                    .forEach(
                            (partition, end) -> ends.put(name(partition.topic(), partition.partition()), end.offset()));
        }
    }

    String clusterId() {
        return clusterId;
    }

    /** Where they ended when this process started. */
    Map<String, Long> ends() {
        return ends;
    }

    final String name(String topic, int partition) {
        return topicIds.get(topic) + ":" + partition;
    }

    private static Collection<TopicDescription> describe(Admin admin, List<String> topics, Duration timeout)
            throws ExecutionException, InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (true) {
            try {
                return admin.describeTopics(topics).allTopicNames().get().values();
            } catch (ExecutionException e) {
                // A broker can take a moment to hear of a topic that has just been made.
                if (!(e.getCause() instanceof UnknownTopicOrPartitionException) || System.nanoTime() - deadline > 0) {
                    throw e;
                }
                Thread.sleep(RETRY_MS);
            }
        }
    }
}
