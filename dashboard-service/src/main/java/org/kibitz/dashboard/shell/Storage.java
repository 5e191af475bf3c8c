package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.messaging.Publisher;

/** Opens this cluster's archive, and the way to the dead letters for what cannot go into it. */
@Singleton
class Storage {
    private static final System.Logger LOG = System.getLogger(Storage.class.getName());
    private static final long LOOK_EVERY_MS = 100;

    @Produces
    @Singleton
    Disk disk(Cluster cluster, KafkaSettings kafka) throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(cluster.clientSettings())) {
            Path folder = kafka.stateDir()
                    .resolve(admin.describeCluster().clusterId().get())
                    .resolve(cluster.names().prefix() + ".archive");
            Collection<TopicDescription> topics = archived(admin, cluster, kafka);
            // A topic that is deleted and made again has another id, and the archive's offsets then mean nothing.
            String origin = topics.stream()
                    .map(topic -> topic.name() + " " + topic.topicId())
                    .sorted()
                    .collect(Collectors.joining("\n"));
            Map<TopicPartition, Long> ends = ends(admin, topics);
            Disk disk = Disk.open(folder, origin);
            if (!Checkpoint.isPast(disk, ends)) {
                return disk;
            }
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Kafka has lost records that the archive holds, so the archive is rebuilt.");
            disk.discard();
            return Disk.open(folder, origin);
        }
    }

    void close(@Disposes Disk disk) {
        disk.close();
    }

    @Produces
    @Singleton
    Letters letters(Publisher publisher, MeterRegistry metrics) {
        Counter sent = metrics.counter("kibitz.dead.letters", "service", "dashboard");
        return letter -> {
            sent.increment();
            return publisher.send(Topic.DEAD_LETTERS, letter);
        };
    }

    private static Map<TopicPartition, Long> ends(Admin admin, Collection<TopicDescription> topics)
            throws ExecutionException, InterruptedException {
        Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
        for (TopicDescription topic : topics) {
            topic.partitions()
                    .forEach(
                            each -> asked.put(new TopicPartition(topic.name(), each.partition()), OffsetSpec.latest()));
        }
        return admin.listOffsets(asked).all().get().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, end -> end.getValue().offset()));
    }

    private static Collection<TopicDescription> archived(Admin admin, Cluster cluster, KafkaSettings kafka)
            throws ExecutionException, InterruptedException {
        List<String> topics = Stream.of(Topic.MOVES, Topic.RECORDS, Topic.DEEP_EVALS, Topic.ALERTS, Topic.PLAYERS)
                .map(cluster.names()::of)
                .toList();
        long deadline = System.nanoTime() + kafka.connectTimeout().toNanos();
        while (true) {
            try {
                return admin.describeTopics(topics).allTopicNames().get().values();
            } catch (ExecutionException e) {
                // A broker can take a moment to hear of a topic that has just been made.
                if (!(e.getCause() instanceof UnknownTopicOrPartitionException) || System.nanoTime() - deadline > 0) {
                    throw e;
                }
                Thread.sleep(LOOK_EVERY_MS);
            }
        }
    }
}
