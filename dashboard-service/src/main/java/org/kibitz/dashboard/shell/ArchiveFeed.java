package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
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
    private final ArchivedPartitions partitions;
    private final Tombstones tombstones;
    private final Publisher publisher;
    private final DiskGuard disk;
    private final Counter deadLetters;
    private volatile boolean failing;
    private volatile boolean stopping;

    ArchiveFeed(
            Database database,
            GameView view,
            Cluster cluster,
            ArchivedPartitions partitions,
            Tombstones tombstones,
            Publisher publisher,
            DiskGuard disk,
            MeterRegistry metrics) {
        this.writer = new ArchiveWriter(database, view.rules());
        this.parser = new RecordParser(cluster.names());
        this.partitions = partitions;
        this.tombstones = tombstones;
        this.publisher = publisher;
        this.disk = disk;
        this.deadLetters = metrics.counter("kibitz.dead.letters", "service", "dashboard");
    }

    @Incoming(CHANNEL)
    @Blocking(CHANNEL)
    void write(ConsumerRecords<byte[], byte[]> records) throws InterruptedException {
        List<Object> items = new ArrayList<>();
        List<DeadLetter> letters = new ArrayList<>();
        Map<String, Long> offsets = new HashMap<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            offsets.put(partitions.name(record.topic(), record.partition()), record.offset() + 1);
            try {
                Optional.ofNullable(parser.forArchive(record)).ifPresent(items::add);
            } catch (IllegalArgumentException e) {
                // The stages report the bad records of the topics that they read too.
                if (parser.topic(record) != Topic.MOVES && parser.topic(record) != Topic.DEEP_EVALS) {
                    letters.add(DeadLetters.of(record, "dashboard", String.valueOf(e.getMessage())));
                }
            }
        }
        deadLetters.increment(letters.size());
        // The stored offsets decide what is read at the next start, so a batch can be left at shutdown.
        while (!stopping && !tryWrite(items, letters, offsets)) {
            Thread.sleep(RETRY_MS);
        }
    }

    boolean failing() {
        return failing;
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    private boolean tryWrite(List<Object> items, List<DeadLetter> letters, Map<String, Long> offsets)
            throws InterruptedException {
        if (disk.isFull()) {
            return false;
        }
        try {
            for (Iterator<DeadLetter> unsent = letters.iterator(); unsent.hasNext(); unsent.remove()) {
                publisher.send(Topic.DEAD_LETTERS, unsent.next()).get(LETTER_TIMEOUT_S, TimeUnit.SECONDS);
            }
            tombstones.write(writer.write(items, offsets));
            if (failing) {
                LOG.log(System.Logger.Level.INFO, "The archive is being written again.");
            }
            failing = false;
        } catch (ArchiveException | ExecutionException | TimeoutException e) {
            if (!failing && !stopping) {
                LOG.log(System.Logger.Level.WARNING, "The archive cannot be written, and will try again: " + e);
            }
            failing = true;
        }
        return !failing;
    }
}
