package org.kibitz.dashboard.shell;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.DiskException;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.DeadLetter;
import org.kibitz.messaging.Origin;

/**
 * How far a consumer's records have been dealt with: applied, or held by Kafka as dead letters. It is stored on the same
 * disk as their effects and after them, so a crash can only have records read again. For one thread.
 */
public final class Checkpoint {
    private static final System.Logger LOG = System.getLogger(Checkpoint.class.getName());
    private static final String SERVICE = "dashboard";
    private static final long EVERY_NANOS = Duration.ofSeconds(1).toNanos();

    private final Disk disk;
    private final Letters letters;
    private final Map<TopicPartition, Long> next = new HashMap<>();
    private final Set<TopicPartition> moved = new HashSet<>();
    private final List<Sent> unconfirmed = new ArrayList<>();
    private long savedAt = System.nanoTime();

    /** Applies a record, or throws the reason why it cannot be used. */
    public interface Reader {
        void apply(ConsumerRecord<byte[], byte[]> record);
    }

    /** Writes a batch after the effects of all the records that were applied. */
    public interface Writer {
        void write(Batch batch);
    }

    /** @param failed completes with whether it must be sent again */
    private record Sent(DeadLetter letter, CompletableFuture<Boolean> failed) {}

    public Checkpoint(Disk disk, Letters letters) {
        this.disk = disk;
        this.letters = letters;
    }

    /** Whether records have been applied that the broker no longer has, as after it was restored from a backup. */
    static boolean isPast(Disk disk, Map<TopicPartition, Long> ends) {
        return ends.entrySet().stream().anyMatch(end -> stored(disk, end.getKey()) > end.getValue());
    }

    /**
     * @param ends where the consumer's partitions end now
     * @param archived whether a topic's effects are on disk; any other is read from its beginning
     */
    public void resume(Consumer<byte[], byte[]> consumer, Map<TopicPartition, Long> ends, Predicate<String> archived) {
        ends.forEach((partition, end) -> {
            if (next(partition) > end) {
                // The broker has lost records, and their offsets will be given to others.
                next.put(partition, 0L);
                moved.add(partition);
            } else if (next(partition) > 0 && archived.test(partition.topic())) {
                consumer.seek(partition, next(partition));
            }
        });
    }

    /**
     * Applies one poll's records, topic by topic. If the disk or Kafka fails, the next poll brings them again.
     *
     * @param topics all of the consumer's, in the order to apply them
     */
    public void apply(
            Consumer<byte[], byte[]> consumer,
            ConsumerRecords<byte[], byte[]> records,
            List<String> topics,
            Reader reader) {
        try {
            for (String topic : topics) {
                for (TopicPartition partition : records.partitions()) {
                    if (partition.topic().equals(topic)) {
                        records.records(partition).forEach(record -> apply(partition, record, reader));
                    }
                }
            }
        } catch (DiskException | KafkaException e) {
            records.partitions()
                    .forEach(partition -> consumer.seek(
                            partition, records.records(partition).get(0).offset()));
            throw e;
        }
    }

    public void saveIfDue(Writer writer) {
        if (System.nanoTime() - savedAt >= EVERY_NANOS) {
            save(writer);
        }
    }

    /** Leaves the offsets as they were while Kafka has yet to confirm a dead letter. */
    public void save(Writer writer) {
        savedAt = System.nanoTime();
        unconfirmed.replaceAll(sent -> sent.failed().getNow(false) ? send(sent.letter()) : sent);
        unconfirmed.removeIf(sent -> !sent.failed().getNow(true));
        if (unconfirmed.isEmpty() && !moved.isEmpty()) {
            Batch batch = new Batch();
            moved.forEach(partition -> batch.put(key(partition), new Packer().number(next(partition))));
            writer.write(batch.then(moved::clear));
        }
        disk.flush();
    }

    private void apply(TopicPartition partition, ConsumerRecord<byte[], byte[]> record, Reader reader) {
        boolean fresh = record.offset() >= next(partition);
        try {
            reader.apply(record);
        } catch (DiskException | KafkaException e) {
            throw e;
        } catch (RuntimeException e) {
            if (fresh) {
                unconfirmed.add(send(Origin.of(record).reject(SERVICE, cause(e))));
            }
        }
        if (fresh) {
            next.put(partition, record.offset() + 1);
            moved.add(partition);
        }
    }

    private Sent send(DeadLetter letter) {
        return new Sent(letter, letters.send(letter).handle((held, error) -> {
            if (error != null) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "Kafka refused the dead letter " + letter.messageId() + ": " + error);
            }
            return error != null && !(error instanceof RecordTooLargeException);
        }));
    }

    private long next(TopicPartition partition) {
        return next.computeIfAbsent(partition, unknown -> stored(disk, partition));
    }

    private static long stored(Disk disk, TopicPartition partition) {
        byte[] stored = disk.get(key(partition));
        return stored == null ? 0 : new Unpacker(stored).number();
    }

    private static String cause(RuntimeException e) {
        if (e instanceof IllegalArgumentException) {
            return String.valueOf(e.getMessage());
        }
        LOG.log(System.Logger.Level.ERROR, "The dashboard failed on a record", e);
        return e.toString();
    }

    private static Packer key(TopicPartition partition) {
        return Table.OFFSETS.key().text(partition.topic()).integer(partition.partition());
    }
}
