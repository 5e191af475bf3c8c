package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.Json;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.identity.KnownGame;
import org.kibitz.ingest.identity.RegistryLog;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Publisher;

/** Keeps the registry of games in a compacted topic, which is read only when there are games to identify. */
final class RegistryTopic implements RegistryLog {
    private static final System.Logger LOG = System.getLogger(RegistryTopic.class.getName());
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(100);

    private final Cluster cluster;
    private final Publisher publisher;
    private final TopicPartition partition;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private boolean closed;
    private boolean unused;

    RegistryTopic(Cluster cluster, Publisher publisher) {
        this.cluster = cluster;
        this.publisher = publisher;
        partition = new TopicPartition(cluster.names().identities(), 0);
        Map<String, Object> settings = cluster.consumerSettings();
        // A fetch that waited for records would hold up the next question for the end of the topic.
        settings.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 0);
        consumer = new KafkaConsumer<>(settings);
        consumer.assign(List.of(partition));
    }

    @Override
    public synchronized void read(BiConsumer<String, @Nullable KnownGame> changes) throws IOException {
        if (closed || !cluster.answers()) {
            throw new IOException(closed ? "the service is stopping" : "Kafka does not answer");
        }
        try {
            long end = consumer.endOffsets(List.of(partition), TIMEOUT).getOrDefault(partition, 0L);
            unused = end == 0;
            long deadline = Timeline.SYSTEM.millis() + TIMEOUT.toMillis();
            while (consumer.position(partition, TIMEOUT) < end) {
                if (Timeline.SYSTEM.millis() > deadline) {
                    throw new IOException("the known games are still being read from Kafka");
                }
                consumer.poll(POLL).forEach(record -> apply(record, changes));
            }
        } catch (KafkaException e) {
            throw new IOException("the known games cannot be read from Kafka: " + e.getMessage(), e);
        }
    }

    @Override
    public CompletableFuture<Void> write(String id, @Nullable KnownGame game) {
        byte[] value = game == null ? null : Json.write(game);
        return publisher.send(new ProducerRecord<>(partition.topic(), 0, id.getBytes(UTF_8), value));
    }

    /** Whether nothing had ever been written when it was last read. */
    synchronized boolean isUnused() {
        return unused;
    }

    synchronized void close() {
        closed = true;
        consumer.close();
    }

    private static void apply(ConsumerRecord<byte[], byte[]> record, BiConsumer<String, @Nullable KnownGame> changes) {
        try {
            if (record.value() != null) {
                KnownGame game = Json.read(record.value(), KnownGame.class);
                changes.accept(game.id(), game);
            } else if (record.key() != null) {
                changes.accept(new String(record.key(), UTF_8), null);
            }
        } catch (BadJsonException e) {
            LOG.log(
                    Level.WARNING,
                    "Passing over offset " + record.offset() + " of " + record.topic() + ": " + e.getMessage());
        }
    }
}
