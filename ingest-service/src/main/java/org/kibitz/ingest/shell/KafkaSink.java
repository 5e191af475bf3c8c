package org.kibitz.ingest.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.ingest.identity.GameRegistry;
import org.kibitz.ingest.identity.RegistryBackfill;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Publisher;

/** Puts updates on their topic, and measures that. */
@Singleton
class KafkaSink implements UpdateSink {
    private final Publisher publisher;
    private final Cluster cluster;
    private final RegistryTopic log;
    private final GameRegistry registry;
    private final Timer held;
    private final Counter failed;

    KafkaSink(Publisher publisher, Cluster cluster, MeterRegistry metrics) {
        this.cluster = cluster;
        log = new RegistryTopic(cluster, publisher);
        registry = new GameRegistry(log);
        this.publisher = publisher;
        held = Timer.builder("kibitz.ingest.updates")
                .description("Updates that Kafka holds, and how long it took to confirm them")
                .register(metrics);
        failed = Counter.builder("kibitz.ingest.send.failures")
                .description("Attempts to send an update that failed")
                .register(metrics);
    }

    @Override
    public GameRegistry registry() {
        return registry;
    }

    /** Reads the registry, which on its first use takes over the games that were sent before there was one. */
    void loadRegistry() throws IOException {
        registry.catchUp();
        if (log.isUnused()) {
            RegistryBackfill earlier = new RegistryBackfill();
            RecentUpdates.read(cluster, earlier::note);
            earlier.addTo(registry);
        }
    }

    @PreDestroy
    void close() {
        log.close();
    }

    @Override
    public CompletableFuture<Void> send(Update update) {
        Timer.Sample sending = Timer.start();
        return publisher.send(Topic.UPDATES, update).handle((done, error) -> {
            if (error == null) {
                sending.stop(held);
                return null;
            }
            failed.increment();
            boolean tooLarge =
                    error instanceof RecordTooLargeException || error instanceof RecordBatchTooLargeException;
            throw new CompletionException(tooLarge ? new TooLarge(update) : error);
        });
    }
}
