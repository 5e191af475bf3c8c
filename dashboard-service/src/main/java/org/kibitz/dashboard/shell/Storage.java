package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.messaging.Publisher;

/** Opens this cluster's archive, and the way to the dead letters for what cannot go into it. */
@Singleton
class Storage {
    private static final long LOOK_EVERY_MS = 100;

    @Produces
    @Singleton
    Disk disk(Cluster cluster, KafkaSettings kafka) throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(cluster.clientSettings())) {
            Path folder = kafka.stateDir()
                    .resolve(admin.describeCluster().clusterId().get())
                    .resolve(cluster.names().prefix() + ".archive");
            return Disk.open(folder, topicIds(admin, cluster, kafka));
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

    /** A topic that is deleted and made again has another id, and the archive's offsets then mean nothing. */
    private static String topicIds(Admin admin, Cluster cluster, KafkaSettings kafka)
            throws ExecutionException, InterruptedException {
        List<String> topics = Stream.of(Topic.MOVES, Topic.RECORDS, Topic.DEEP_EVALS, Topic.ALERTS, Topic.PLAYERS)
                .map(cluster.names()::of)
                .toList();
        long deadline = System.nanoTime() + kafka.connectTimeout().toNanos();
        while (true) {
            try {
                return admin.describeTopics(topics).allTopicNames().get().values().stream()
                        .map(topic -> topic.name() + " " + topic.topicId())
                        .sorted()
                        .collect(Collectors.joining("\n"));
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
