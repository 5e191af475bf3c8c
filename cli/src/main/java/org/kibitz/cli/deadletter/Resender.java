package org.kibitz.cli.deadletter;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.kibitz.messaging.TopicPlan;
import org.kibitz.messaging.TopicSpec;

/** Sends reported records again, each to the partition that it came from. Call it in offset order. */
final class Resender implements AutoCloseable {
    /** A topic limits a record's compressed size, so one that it has taken can be many times that. */
    private static final int MAX_RECORD_BYTES = 256 << 20;

    private static final int TIMEOUT_MS = 30_000;

    /** This record cannot be sent, though others can. The message says why. */
    static final class UnsendableException extends Exception {
        private static final long serialVersionUID = 1L;

        UnsendableException(String message) {
            super(message);
        }
    }

    private final TopicReader reader;
    private final DeadLetterLog deadLetters;
    private final TopicPlan plan;
    private final KafkaProducer<byte[], byte[]> producer;
    private final Map<String, List<TopicPartition>> partitions = new HashMap<>();
    private final Map<TopicPartition, Map<ByteBuffer, Long>> lastOffsets = new HashMap<>();

    Resender(Map<String, Object> clientSettings, TopicReader reader, DeadLetterLog deadLetters, TopicPlan plan) {
        this.reader = reader;
        this.deadLetters = deadLetters;
        this.plan = plan;
        Map<String, Object> settings = new HashMap<>(clientSettings);
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.LINGER_MS_CONFIG, 0);
        settings.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "zstd");
        settings.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, MAX_RECORD_BYTES);
        settings.put(ProducerConfig.BUFFER_MEMORY_CONFIG, MAX_RECORD_BYTES);
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, TIMEOUT_MS);
        settings.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MS);
        settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, TIMEOUT_MS);
        producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /**
     * Gives the record's new offset. Empty if its topic is compacted and has a later record of its key, which it would
     * replace.
     */
    OptionalLong resend(DeadLetterSummary summary) throws UnsendableException, InterruptedException {
        RecordPosition position = summary.source();
        // A forged dead letter must not make the operator write to a topic outside Kibitz.
        TopicSpec topic = plan.topics().stream()
                .filter(each -> each.name().equals(position.topic()))
                .findFirst()
                .orElseThrow(() -> new UnsendableException("its topic is not one of Kibitz's"));
        if (!partitions.computeIfAbsent(topic.name(), reader::partitions).contains(position.topicPartition())) {
            throw new UnsendableException("its partition is not there");
        }
        ProducerRecord<byte[], byte[]> record = original(summary)
                .or(() -> deadLetters.embeddedRecord(summary))
                .orElseThrow(() ->
                        new UnsendableException("the letter does not quote it, and its topic no longer holds it"));
        if (topic.compacted() && isReplaced(position, record.key())) {
            return OptionalLong.empty();
        }
        long offset = send(record);
        send(deadLetters.resentMarker(position, offset));
        return OptionalLong.of(offset);
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }

    /** Preferred to the dead letter's copy, whose key a stage may have changed. */
    private Optional<ProducerRecord<byte[], byte[]>> original(DeadLetterSummary summary) {
        Integer hash = summary.valueHash();
        return reader.at(summary.source().topicPartition(), summary.source().offset())
                // A recreated topic has a different record at that offset.
                .filter(record -> hash == null || hash == Arrays.hashCode(record.value()))
                .map(record -> new ProducerRecord<>(
                        record.topic(), record.partition(), record.key(), record.value(), record.headers()));
    }

    private boolean isReplaced(RecordPosition position, byte[] key) {
        Map<ByteBuffer, Long> last = lastOffsets.computeIfAbsent(position.topicPartition(), partition -> {
            Map<ByteBuffer, Long> offsets = new HashMap<>();
            reader.scan(partition, position.offset(), record -> {
                if (record.key() != null) {
                    offsets.put(ByteBuffer.wrap(record.key()), record.offset());
                }
            });
            return offsets;
        });
        return key != null && last.getOrDefault(ByteBuffer.wrap(key), -1L) > position.offset();
    }

    private long send(ProducerRecord<byte[], byte[]> record) throws UnsendableException, InterruptedException {
        try {
            return producer.send(record).get().offset();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RecordTooLargeException) {
                throw new UnsendableException("it is larger than its topic takes (max.message.bytes)");
            }
            if (e.getCause() instanceof InvalidRecordException invalid) {
                throw new UnsendableException("Kafka refuses it: " + invalid.getMessage());
            }
            throw new KafkaException(e);
        }
    }
}
