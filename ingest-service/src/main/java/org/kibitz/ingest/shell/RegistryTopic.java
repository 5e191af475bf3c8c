package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.ingest.identity.GameRegistry;
import org.kibitz.ingest.identity.KnownGame;
import org.kibitz.ingest.identity.RegistryBackfill;
import org.kibitz.ingest.identity.RegistryLog;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Publisher;
import org.kibitz.messaging.TopicFollower;

/** Keeps the registry of games in a compacted topic, which all instances follow. */
@Singleton
class RegistryTopic implements RegistryLog {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final int BACKFILL_UPDATES = 20_000;
    /** A producer's open transaction must not hold up the start. */
    private static final Duration BACKFILL_TIMEOUT = Duration.ofSeconds(20);

    private final Cluster cluster;
    private final Publisher publisher;
    private final TopicPartition partition;
    private final GameRegistry registry = new GameRegistry(this);
    private final TopicFollower follower;

    /** Only asks for offsets and partitions. Guarded by this. */
    private final KafkaConsumer<byte[], byte[]> lookup;

    private boolean closed;

    /** The topic's end before it was first read. The records up to there may have expired. */
    private volatile long initialEnd = -1;

    RegistryTopic(Cluster cluster, Publisher publisher) {
        this.cluster = cluster;
        this.publisher = publisher;
        partition = new TopicPartition(cluster.names().identities(), 0);
        lookup = new KafkaConsumer<>(cluster.consumerSettings());
        follower = new TopicFollower(cluster, "identities", List.of(partition.topic()), this::apply);
    }

    GameRegistry registry() {
        return registry;
    }

    /** Reads the registry. If the topic has never been used, fills it from the games that an earlier release sent. */
    void load() throws IOException {
        if (initialEnd < 0) {
            initialEnd = endOffset();
            follower.start();
        }
        awaitCurrent();
        if (initialEnd == 0) {
            backfill();
        }
    }

    @Override
    public void awaitCurrent() throws IOException {
        long end = endOffset();
        if (!follower.awaitCaughtUp(TIMEOUT)
                || (end > initialEnd && !follower.awaitHandled(partition, end - 1, TIMEOUT))) {
            throw new IOException("the known games are still being read from Kafka");
        }
    }

    @Override
    public CompletableFuture<Void> write(String id, @Nullable KnownGame game) {
        return publisher.send(partition.topic(), id, game).thenAccept(written -> {});
    }

    @PreDestroy
    synchronized void close() {
        closed = true;
        follower.close();
        lookup.close();
    }

    private synchronized long endOffset() throws IOException {
        if (closed || !cluster.answers()) {
            throw new IOException(closed ? "the service is stopping" : "Kafka does not answer");
        }
        try {
            return lookup.endOffsets(List.of(partition), TIMEOUT).getOrDefault(partition, 0L);
        } catch (KafkaException e) {
            throw new IOException("the known games cannot be read from Kafka: " + e.getMessage(), e);
        }
    }

    private void apply(ConsumerRecord<byte[], byte[]> record) {
        if (record.value() != null) {
            KnownGame game = Json.read(record.value(), KnownGame.class);
            registry.apply(game.id(), game);
        } else if (record.key() != null) {
            registry.apply(new String(record.key(), UTF_8), null);
        }
    }

    private synchronized void backfill() {
        String topic = cluster.names().of(Topic.UPDATES);
        int perPartition =
                BACKFILL_UPDATES / Math.max(1, lookup.partitionsFor(topic).size());
        RegistryBackfill backfill = new RegistryBackfill();
        TopicFollower.Handler handler = new TopicFollower.Handler() {
            @Override
            public long startOffset(TopicPartition updates, long end) {
                return end - perPartition;
            }

            @Override
            public void accept(ConsumerRecord<byte[], byte[]> record) {
                backfill.note(Json.read(record.value(), Update.class));
            }
        };
        try (TopicFollower updates = new TopicFollower(cluster, "identities-backfill", List.of(topic), handler)) {
            updates.start();
            updates.awaitCaughtUp(BACKFILL_TIMEOUT);
        }
        backfill.addTo(registry);
    }
}
