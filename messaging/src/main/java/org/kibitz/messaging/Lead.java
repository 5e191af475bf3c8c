package org.kibitz.messaging;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.TopicPartition;

/**
 * How far this process's publisher is ahead of its own stages. Where they share the cores, a writer that runs ahead
 * gains nothing: live moves queue behind its records, and the join has to put them on disk. Thread-safe.
 */
@Singleton
public class Lead {
    private static final long LOOK_EVERY_MS = 5;

    private final Map<TopicPartition, Long> written = new ConcurrentHashMap<>();
    private final Set<Reader> readers = ConcurrentHashMap.newKeySet();

    /** One task's place in its partitions. It counts from its first record until it is closed. */
    final class Reader {
        private final Map<TopicPartition, Long> read = new ConcurrentHashMap<>();

        void read(TopicPartition partition, long offset) {
            read.put(partition, offset);
        }

        void close() {
            readers.remove(this);
        }
    }

    /** Waits until no stage is more than so many records behind on a partition, but no longer than {@code patience}. */
    public void awaitAtMost(int records, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (records() > records && System.nanoTime() - deadline < 0) {
            Thread.sleep(LOOK_EVERY_MS);
        }
    }

    /** How many records the slowest stage is behind, on any one partition. */
    public long records() {
        long most = 0;
        for (Reader reader : readers) {
            for (Map.Entry<TopicPartition, Long> place : reader.read.entrySet()) {
                most = Math.max(most, written.getOrDefault(place.getKey(), 0L) - place.getValue());
            }
        }
        return most;
    }

    void wrote(TopicPartition partition, long offset) {
        written.put(partition, offset);
    }

    Reader reader() {
        Reader reader = new Reader();
        readers.add(reader);
        return reader;
    }
}
