package org.kibitz.dashboard.shell;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;

/** Names the archive's partitions by their topics' ids, so that a topic that is made again is read from its start. */
@Singleton
class ArchivedPartitions {

    private final Cluster cluster;
    private final Map<String, Long> ends = new HashMap<>();

    ArchivedPartitions(Cluster cluster) throws ExecutionException, InterruptedException {
        this.cluster = cluster;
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
        var latest = cluster.admin().listOffsets(asked).all().get();
        latest.forEach((partition, end) -> ends.put(name(partition.topic(), partition.partition()), end.offset()));
    }

    /** Where they ended when this process started. */
    Map<String, Long> ends() {
        return ends;
    }

    final String name(String topic, int partition) {
        return cluster.found(topic).description().topicId() + ":" + partition;
    }
}
