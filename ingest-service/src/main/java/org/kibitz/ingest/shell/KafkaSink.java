package org.kibitz.ingest.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.messaging.Publisher;

/** Puts updates on their topic, and measures that. */
@Singleton
class KafkaSink implements UpdateSink {
    private final Publisher publisher;
    private final Timer held;
    private final Counter failed;

    KafkaSink(Publisher publisher, MeterRegistry metrics) {
        this.publisher = publisher;
        held = Timer.builder("kibitz.ingest.updates")
                .description("Updates that Kafka holds, and how long it took to confirm them")
                .register(metrics);
        failed = Counter.builder("kibitz.ingest.send.failures")
                .description("Attempts to send an update that failed")
                .register(metrics);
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
