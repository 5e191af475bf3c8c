package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;
import org.kibitz.http.Problem;
import org.kibitz.ingest.manage.SourceCoordinator;
import org.kibitz.ingest.manage.SourceEntry;
import org.kibitz.ingest.manage.SourceStore;
import org.kibitz.ingest.manage.StatusReport;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.DeadLetters;
import org.kibitz.messaging.Publisher;
import org.kibitz.messaging.TopicFollower;

/** Reads the stored sources and the instances' status reports into the coordinator, and writes both. */
@Singleton
class SourceTopics implements SourceStore {
    /** Enough to hold the last report that lists the open alerts. */
    private static final int RECENT_REPORTS = 200;

    private final Cluster cluster;
    private final Publisher publisher;
    private final SourceCoordinator coordinator;
    private final Duration timeout;
    private final TopicFollower follower;
    private volatile @Nullable StatusReport lastReport;
    private volatile boolean sendingReport;

    SourceTopics(
            Cluster cluster,
            SourceCoordinator coordinator,
            Publisher publisher,
            IngestSettings settings,
            MeterRegistry metrics) {
        this.cluster = cluster;
        this.publisher = publisher;
        this.coordinator = coordinator;
        timeout = settings.pushTimeout();
        Consumer<DeadLetter> deadLetters = publisher.deadLetters("ingest", metrics);
        String sources = cluster.names().sources();
        List<String> topics = List.of(sources, cluster.names().heartbeats());
        follower = new TopicFollower(cluster, "sources", topics, new Reader(sources, coordinator, deadLetters));
    }

    TopicFollower follower() {
        return follower;
    }

    @Override
    public void awaitLoaded() {
        if (!follower.awaitCaughtUp(timeout)) {
            throw Problem.of(503, "the sources have not been read from Kafka yet");
        }
    }

    @Override
    public void store(String name, @Nullable SourceEntry entry) {
        if (!cluster.answers()) {
            throw Problem.of(503, "Kafka does not answer; nothing was changed, so send it again");
        }
        Problem unconfirmed = Problem.of(503, "Kafka did not confirm the change, which may yet be made; send it again");
        try {
            RecordMetadata written = publisher
                    .send(cluster.names().sources(), name, entry)
                    .get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            TopicPartition partition = new TopicPartition(written.topic(), written.partition());
            if (!follower.awaitHandled(partition, written.offset(), timeout)) {
                throw unconfirmed;
            }
        } catch (ExecutionException | TimeoutException e) {
            throw unconfirmed;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw unconfirmed;
        }
    }

    /** Publishes this instance's status if it has changed. One report is sent at a time, so an outage queues none. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback carries the result.
    void reportStatus() {
        StatusReport report = coordinator.checkStatus();
        if (!sendingReport && !report.equals(lastReport)) {
            lastReport = report;
            sendingReport = true;
            publisher
                    .send(cluster.names().heartbeats(), report.instance(), report)
                    .whenComplete((sent, error) -> {
                        if (error != null) {
                            forgetLastReport();
                        }
                        sendingReport = false;
                    });
        }
    }

    /** Has the next report sent even if it is unchanged, for an instance that has just joined. */
    void forgetLastReport() {
        lastReport = null;
    }

    record Reader(String sourcesTopic, SourceCoordinator coordinator, Consumer<DeadLetter> deadLetters)
            implements TopicFollower.Handler {
        @Override
        public long startOffset(TopicPartition partition, long end) {
            return partition.topic().equals(sourcesTopic) ? 0 : end - RECENT_REPORTS;
        }

        @Override
        public void accept(ConsumerRecord<byte[], byte[]> record) {
            if (record.topic().equals(sourcesTopic)) {
                readSource(record);
                return;
            }
            try {
                coordinator.onReport(CloudEvents.read(record.headers(), record.value(), StatusReport.class));
            } catch (IllegalArgumentException e) {
                deadLetters.accept(DeadLetters.of(record, "ingest", String.valueOf(e.getMessage())));
            }
        }

        /** A bad record is only skipped: the dashboard service reads this topic too, and reports it. */
        private void readSource(ConsumerRecord<byte[], byte[]> record) {
            String name = record.key() == null ? "" : new String(record.key(), UTF_8);
            SourceEntry entry;
            try {
                entry = record.value() == null
                        ? null
                        : CloudEvents.read(record.headers(), record.value(), SourceEntry.class);
            } catch (IllegalArgumentException e) {
                // The parser's message is not logged, as it can quote a password.
                throw new IllegalArgumentException("it cannot be read", e);
            }
            if (entry != null && !entry.name().equals(name)) {
                throw new IllegalArgumentException("its key is not its name");
            }
            coordinator.onStored(name, entry);
        }
    }
}
