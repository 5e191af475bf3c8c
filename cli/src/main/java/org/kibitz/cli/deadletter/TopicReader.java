package org.kibitz.cli.deadletter;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** Reads committed records from any offset, without a consumer group. */
final class TopicReader implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(20);

    private final KafkaConsumer<byte[], byte[]> consumer;

    /** The last batch fetched, by offset. It often holds the next record that is asked for. */
    private final Map<Long, ConsumerRecord<byte[], byte[]>> lastBatch = new HashMap<>();

    private @Nullable TopicPartition lastPartition;

    TopicReader(Map<String, Object> clientSettings) {
        Map<String, Object> settings = new HashMap<>(clientSettings);
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        settings.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, (int) POLL.toMillis());
        settings.put(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) TIMEOUT.toMillis());
        consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** None if there is no such topic. */
    List<TopicPartition> partitions(String topic) {
        return consumer.partitionsFor(topic).stream()
                .map(each -> new TopicPartition(topic, each.partition()))
                .toList();
    }

    /** Reads from an offset to the partition's current end. */
    void scan(TopicPartition partition, long from, Consumer<ConsumerRecord<byte[], byte[]>> reader) {
        long end = end(partition);
        read(partition, Math.max(from, beginning(partition)), end, record -> {
            if (record.offset() < end) {
                reader.accept(record);
            }
        });
    }

    /** Empty if the topic no longer holds it. */
    Optional<ConsumerRecord<byte[], byte[]>> at(TopicPartition partition, long offset) {
        if (!partition.equals(lastPartition) || !lastBatch.containsKey(offset)) {
            if (offset < beginning(partition) || offset >= end(partition)) {
                return Optional.empty();
            }
            lastBatch.clear();
            lastPartition = partition;
            read(partition, offset, offset + 1, record -> lastBatch.put(record.offset(), record));
        }
        return Optional.ofNullable(lastBatch.get(offset));
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }

    private void read(
            TopicPartition partition, long from, long until, Consumer<ConsumerRecord<byte[], byte[]>> reader) {
        consumer.assign(List.of(partition));
        consumer.seek(partition, from);
        long position = from;
        long movedAt = System.nanoTime();
        while (position < until) {
            consumer.poll(POLL).forEach(reader);
            long now = consumer.position(partition);
            if (now != position) {
                position = now;
                movedAt = System.nanoTime();
            } else if (System.nanoTime() - movedAt > TIMEOUT.toNanos()) {
                throw new TimeoutException(partition + " cannot be read past offset " + position);
            }
        }
    }

    private long beginning(TopicPartition partition) {
        return Objects.requireNonNull(
                consumer.beginningOffsets(List.of(partition)).get(partition));
    }

    private long end(TopicPartition partition) {
        return Objects.requireNonNull(consumer.endOffsets(List.of(partition)).get(partition));
    }
}
