package org.kibitz.dashboard.shell;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;

/** Names the archive's partitions by their topics' ids, so that a topic that is made again is read from its start. */
@Singleton
class ArchivedPartitions {
    private final Cluster cluster;

    ArchivedPartitions(Cluster cluster) {
        this.cluster = cluster;
    }

    /** Asks Kafka where they end now. */
    Map<String, Long> ends() {
        List<String> topics = new ArrayList<>(ViewFeed.topics(cluster.names()));
        topics.addAll(List.of(
                cluster.names().of(Topic.PLAYERS),
                cluster.names().of(Topic.REVIEWS),
                cluster.names().operator()));
        Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
        for (String topic : topics) {
            for (int number = 0; number < cluster.found(topic).partitions(); number++) {
                asked.put(new TopicPartition(topic, number), OffsetSpec.latest());
            }
        }
        var latest = cluster.admin().listOffsets(asked).all().toCompletionStage();
        Map<String, Long> ends = new HashMap<>();
        latest.toCompletableFuture()
                .join()
                .forEach((partition, end) -> ends.put(name(partition.topic(), partition.partition()), end.offset()));
        return ends;
    }

    String name(String topic, int partition) {
        return cluster.found(topic).description().topicId() + ":" + partition;
    }
}
