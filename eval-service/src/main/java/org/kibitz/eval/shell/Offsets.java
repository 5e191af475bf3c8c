package org.kibitz.eval.shell;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** For each partition read, the first offset whose result Kafka does not hold yet. For the consumer's thread. */
final class Offsets {
    private static final System.Logger LOG = System.getLogger(Offsets.class.getName());

    /** A crash repeats the results of about this long. */
    private static final Duration COMMIT_INTERVAL = Duration.ofSeconds(2);

    private static final Duration COMMIT_WAIT = Duration.ofMillis(400);

    private final Consumer<byte[], byte[]> consumer;
    private final Map<TopicPartition, OffsetAndMetadata> next = new HashMap<>();
    private boolean changed;
    private long lastCommit = System.nanoTime();

    Offsets(Consumer<byte[], byte[]> consumer) {
        this.consumer = consumer;
    }

    void read(ConsumerRecords<byte[], byte[]> records) {
        for (TopicPartition partition : records.partitions()) {
            next.putIfAbsent(
                    partition,
                    new OffsetAndMetadata(records.records(partition).get(0).offset()));
        }
    }

    void advance(Map<TopicPartition, OffsetAndMetadata> earned) {
        next.putAll(earned);
        changed |= !earned.isEmpty();
    }

    void commitIfDue() {
        if (changed && System.nanoTime() - lastCommit >= COMMIT_INTERVAL.toNanos()) {
            changed = false;
            lastCommit = System.nanoTime();
            consumer.commitAsync(Map.copyOf(next), (offsets, error) -> changed |= error != null);
        }
    }

    void commitNow() {
        try {
            if (!next.isEmpty()) {
                consumer.commitSync(Map.copyOf(next), COMMIT_WAIT);
            }
        } catch (KafkaException e) {
            LOG.log(Level.DEBUG, "Could not commit, so some evals will be repeated", e);
        }
    }

    /** Forgets these partitions, and has the others read again from their first undelivered record. */
    void keepAllBut(Collection<TopicPartition> gone) {
        next.keySet().removeIf(gone::contains);
        next.keySet().retainAll(consumer.assignment());
        next.forEach((partition, offset) -> consumer.seek(partition, offset.offset()));
    }
}
