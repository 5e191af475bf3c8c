package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.kibitz.dashboard.archive.ArchiveException;
import org.kibitz.dashboard.archive.ArchiveWriter;
import org.kibitz.dashboard.archive.Database;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.DeadLetters;
import org.kibitz.messaging.Publisher;
import org.kibitz.messaging.TopicNames;
import org.kibitz.messaging.disk.DiskGuard;

/**
 * Writes this instance's share of the partitions to the archive. A batch is acknowledged only once it is written, and
 * is tried again for as long as the database or Kafka fails, so no record is skipped.
 */
@Singleton
class ArchiveFeed {
    static final String CHANNEL = "dashboard-archive";

    private static final System.Logger LOG = System.getLogger(ArchiveFeed.class.getName());
    private static final long RETRY_MS = 1_000;
    private static final long LETTER_TIMEOUT_S = 10;

    private final ArchiveWriter writer;
    private final RecordParser parser;
    private final BiFunction<String, Integer, String> partitionNames;
    private final Tombstones tombstones;
    private final Function<DeadLetter, Future<?>> deadLetters;
    private final BooleanSupplier diskFull;
    private volatile boolean failing;
    private volatile boolean stopping;

    @Inject
    ArchiveFeed(
            Database database,
            GameView view,
            Cluster cluster,
            ArchivedPartitions partitions,
            Tombstones tombstones,
            Publisher publisher,
            DiskGuard disk,
            MeterRegistry metrics) {
        this(
                new ArchiveWriter(database, view.rules()),
                cluster.names(),
                partitions::name,
                tombstones,
                letter -> {
                    metrics.counter("kibitz.dead.letters", "service", "dashboard")
                            .increment();
                    return publisher.send(Topic.DEAD_LETTERS, letter);
                },
                disk::isFull);
    }

    ArchiveFeed(
            ArchiveWriter writer,
            TopicNames names,
            BiFunction<String, Integer, String> partitionNames,
            Tombstones tombstones,
            Function<DeadLetter, Future<?>> deadLetters,
            BooleanSupplier diskFull) {
        this.writer = writer;
        this.parser = new RecordParser(names);
        this.partitionNames = partitionNames;
        this.tombstones = tombstones;
        this.deadLetters = deadLetters;
        this.diskFull = diskFull;
    }

    @Incoming(CHANNEL)
    @Blocking(CHANNEL)
    void write(ConsumerRecords<byte[], byte[]> batch) throws InterruptedException {
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        batch.forEach(records::add);
        // The stored offsets decide what is read at the next start, so a batch can be left at shutdown.
        while (!stopping && (diskFull.getAsBoolean() || !tryWrite(records))) {
            Thread.sleep(RETRY_MS);
        }
    }

    boolean failing() {
        return failing;
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    /** Returns false if it must be tried again. */
    private boolean tryWrite(List<ConsumerRecord<byte[], byte[]>> records) throws InterruptedException {
        boolean failed = false;
        try {
            writeOrReject(records);
        } catch (RuntimeException | ExecutionException | TimeoutException e) {
            failed = true;
            if (!failing && !stopping) {
                LOG.log(System.Logger.Level.WARNING, "The archive cannot be written, and will try again: " + e);
            }
        }
        if (failing && !failed) {
            LOG.log(System.Logger.Level.INFO, "The archive is being written again.");
        }
        failing = failed;
        return !failed;
    }

    /** A batch that has a bad record is halved until that one is found. */
    private void writeOrReject(List<ConsumerRecord<byte[], byte[]>> records)
            throws InterruptedException, ExecutionException, TimeoutException {
        Map<String, Long> offsets = new HashMap<>();
        records.forEach(
                record -> offsets.put(partitionNames.apply(record.topic(), record.partition()), record.offset() + 1));
        try {
            tombstones.write(writer.write(
                    records.stream()
                            .map(parser::forArchive)
                            .filter(Objects::nonNull)
                            .toList(),
                    offsets));
        } catch (ArchiveException e) {
            throw e;
        } catch (RuntimeException e) {
            if (records.size() > 1) {
                writeOrReject(records.subList(0, records.size() / 2));
                writeOrReject(records.subList(records.size() / 2, records.size()));
                return;
            }
            Topic topic = parser.topic(records.get(0));
            // The stages report the bad records of the topics that they read too.
            if (topic != Topic.MOVES && topic != Topic.DEEP_EVALS) {
                String cause = e instanceof IllegalArgumentException ? String.valueOf(e.getMessage()) : e.toString();
                deadLetters
                        .apply(DeadLetters.of(records.get(0), "dashboard", cause))
                        .get(LETTER_TIMEOUT_S, TimeUnit.SECONDS);
            }
            writer.write(List.of(), offsets);
        }
    }
}
