package org.kibitz.cli.letters;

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

/** Sends reported records again, each to the partition that it came from. Give it a partition's in their order. */
final class Resender implements AutoCloseable {
    /** A topic limits a record's compressed size, so one that it has taken can be many times that. */
    private static final int LARGEST_BYTES = 256 << 20;

    private static final int PATIENCE_MS = 30_000;

    /** This record cannot be sent, though others can. The message says why. */
    static final class Unsendable extends Exception {
        private static final long serialVersionUID = 1L;

        Unsendable(String message) {
            super(message);
        }
    }

    private final TopicReader reader;
    private final Mailbox mailbox;
    private final TopicPlan plan;
    private final KafkaProducer<byte[], byte[]> producer;
    private final Map<String, List<TopicPartition>> partitions = new HashMap<>();
    private final Map<TopicPartition, Map<ByteBuffer, Long>> lastOffsets = new HashMap<>();

    Resender(Map<String, Object> clientSettings, TopicReader reader, Mailbox mailbox, TopicPlan plan) {
        this.reader = reader;
        this.mailbox = mailbox;
        this.plan = plan;
        Map<String, Object> settings = new HashMap<>(clientSettings);
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.LINGER_MS_CONFIG, 0);
        settings.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "zstd");
        settings.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, LARGEST_BYTES);
        settings.put(ProducerConfig.BUFFER_MEMORY_CONFIG, LARGEST_BYTES);
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, PATIENCE_MS);
        settings.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, PATIENCE_MS);
        settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, PATIENCE_MS);
        producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /**
     * Gives the record's new offset. Empty if its topic is compacted and has a later record of its key, which it would
     * replace.
     */
    OptionalLong resend(Entry entry) throws Unsendable, InterruptedException {
        Place place = entry.about();
        // Whoever can write a letter must not be able to have the operator write elsewhere.
        TopicSpec topic = plan.topics().stream()
                .filter(each -> each.name().equals(place.topic()))
                .findFirst()
                .orElseThrow(() -> new Unsendable("its topic is not one of Kibitz's"));
        if (!partitions.computeIfAbsent(topic.name(), reader::partitions).contains(place.topicPartition())) {
            throw new Unsendable("its partition is not there");
        }
        ProducerRecord<byte[], byte[]> record = original(entry)
                .or(() -> mailbox.quote(entry))
                .orElseThrow(() -> new Unsendable("the letter does not quote it, and its topic no longer holds it"));
        if (topic.compacted() && isReplaced(place, record.key())) {
            return OptionalLong.empty();
        }
        long offset = send(record);
        send(mailbox.mark(place, offset));
        return OptionalLong.of(offset);
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }

    /** Better than the quote, which may be of the record as a stage had keyed it anew. */
    private Optional<ProducerRecord<byte[], byte[]>> original(Entry entry) {
        Integer hash = entry.valueHash();
        return reader.at(entry.about().topicPartition(), entry.about().offset())
                // A topic that has been made anew has another record there.
                .filter(record -> hash == null || hash == Arrays.hashCode(record.value()))
                .map(record -> new ProducerRecord<>(
                        record.topic(), record.partition(), record.key(), record.value(), record.headers()));
    }

    private boolean isReplaced(Place place, byte[] key) {
        Map<ByteBuffer, Long> last = lastOffsets.computeIfAbsent(place.topicPartition(), partition -> {
            Map<ByteBuffer, Long> offsets = new HashMap<>();
            reader.scan(partition, place.offset(), record -> {
                if (record.key() != null) {
                    offsets.put(ByteBuffer.wrap(record.key()), record.offset());
                }
            });
            return offsets;
        });
        return key != null && last.getOrDefault(ByteBuffer.wrap(key), -1L) > place.offset();
    }

    private long send(ProducerRecord<byte[], byte[]> record) throws Unsendable, InterruptedException {
        try {
            return producer.send(record).get().offset();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RecordTooLargeException) {
                throw new Unsendable("it is larger than its topic takes (max.message.bytes)");
            }
            if (e.getCause() instanceof InvalidRecordException invalid) {
                throw new Unsendable("Kafka refuses it: " + invalid.getMessage());
            }
            throw new KafkaException(e);
        }
    }
}
