package org.kibitz.ingest.shell;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.messaging.Cluster;

/** Reads the end of the updates topic, from which a new registry learns the games that were sent before it. */
final class RecentUpdates {
    private static final int MOST = 20_000;
    private static final Duration POLL = Duration.ofMillis(100);
    /** A producer's open transaction must not hold up the start. */
    private static final long PATIENCE_MS = 20_000;

    private RecentUpdates() {}

    static void read(Cluster cluster, Consumer<Update> updates) throws IOException {
        String topic = cluster.names().of(Topic.UPDATES);
        try (KafkaConsumer<byte[], byte[]> consumer = new KafkaConsumer<>(cluster.consumerSettings())) {
            List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                    .map(each -> new TopicPartition(topic, each.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            consumer.beginningOffsets(partitions)
                    .forEach((partition, first) -> consumer.seek(
                            partition, Math.max(first, ends.getOrDefault(partition, 0L) - MOST / partitions.size())));
            long deadline = Timeline.SYSTEM.millis() + PATIENCE_MS;
            while (Timeline.SYSTEM.millis() < deadline
                    && ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                consumer.poll(POLL).forEach(record -> parse(record).forEach(updates));
            }
        } catch (KafkaException e) {
            throw new IOException("the recent updates cannot be read from Kafka: " + e.getMessage(), e);
        }
    }

    /** The feature service reports what cannot be read. */
    private static List<Update> parse(ConsumerRecord<byte[], byte[]> record) {
        try {
            return List.of(Json.read(record.value(), Update.class));
        } catch (BadJsonException e) {
            return List.of();
        }
    }
}
