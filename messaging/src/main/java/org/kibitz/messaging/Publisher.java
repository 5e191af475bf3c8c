package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;

/** Puts messages on topics, for services that keep no state. Thread-safe; one key's messages stay in the order sent. */
@Singleton
public class Publisher {
    private static final System.Logger LOG = System.getLogger(Publisher.class.getName());
    private static final int MAX_BLOCK_MS = 5_000;

    private final Producer<byte[], byte[]> producer;
    private final TopicNames names;

    Publisher(Cluster cluster) {
        Map<String, Object> settings = cluster.producerSettings();
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, MAX_BLOCK_MS);
        producer = new KafkaProducer<>(settings);
        names = cluster.names();
    }

    /**
     * Completes, on the producer's thread, once Kafka holds the message. While the broker is down it stays open, so a
     * caller who must answer needs a deadline. The call itself blocks for up to 5 s when the buffer is full or the
     * topic is not known yet, and then fails the result.
     */
    public CompletableFuture<RecordMetadata> send(Topic topic, Message message) {
        return send(CloudEvents.record(names, topic, message));
    }

    /** The same for a service's own topic. The value is written as JSON, and null removes the key. */
    public CompletableFuture<RecordMetadata> send(String topic, String key, @Nullable Object value) {
        return send(new ProducerRecord<>(topic, key.getBytes(UTF_8), value == null ? null : Json.write(value)));
    }

    /** Does not wait, and only logs a failure: for a record that its sender repeats later. */
    public void sendOrLog(String topic, String key, @Nullable Object value) {
        logFailure(send(topic, key, value), "Could not write " + key + " to " + topic);
    }

    /** Counts a service's dead letters and sends them without waiting, for a reader that commits no offsets. */
    public Consumer<DeadLetter> deadLetters(String service, MeterRegistry metrics) {
        Counter rejected = metrics.counter("kibitz.dead.letters", "service", service);
        return letter -> {
            rejected.increment();
            logFailure(send(Topic.DEAD_LETTERS, letter), "The dead letter " + letter.messageId() + " was not sent");
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback carries the result.
    private CompletableFuture<RecordMetadata> send(ProducerRecord<byte[], byte[]> record) {
        CompletableFuture<RecordMetadata> held = new CompletableFuture<>();
        try {
            producer.send(record, (metadata, error) -> {
                if (error == null) {
                    held.complete(metadata);
                } else {
                    held.completeExceptionally(error);
                }
            });
        } catch (KafkaException | IllegalStateException e) {
            held.completeExceptionally(e);
        }
        return held;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The handler reports a failure.
    private static void logFailure(CompletableFuture<?> sent, String what) {
        sent.exceptionally(error -> {
            LOG.log(System.Logger.Level.WARNING, what + ": " + error);
            return null;
        });
    }

    @PreDestroy
    void close() {
        producer.close(Duration.ofSeconds(1));
    }
}
