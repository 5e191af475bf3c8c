package org.kibitz.messaging;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.kibitz.events.DeadLetter;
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
    public CompletableFuture<Void> send(Topic topic, Message message) {
        return send(CloudEvents.record(names, topic, message));
    }

    /** The same for a record of a service's own topic. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback carries the result.
    public CompletableFuture<Void> send(ProducerRecord<byte[], byte[]> record) {
        CompletableFuture<Void> held = new CompletableFuture<>();
        try {
            producer.send(record, (metadata, error) -> {
                if (error == null) {
                    held.complete(null);
                } else {
                    held.completeExceptionally(error);
                }
            });
        } catch (KafkaException | IllegalStateException e) {
            held.completeExceptionally(e);
        }
        return held;
    }

    /** Sends a letter without waiting, for a reader that commits nothing and so meets the record again at its next start. */
    @SuppressWarnings("FutureReturnValueIgnored") // The handler reports a failure.
    public void report(DeadLetter letter) {
        send(Topic.DEAD_LETTERS, letter).exceptionally(error -> {
            LOG.log(System.Logger.Level.WARNING, "The dead letter " + letter.messageId() + " was not sent: " + error);
            return null;
        });
    }

    @PreDestroy
    void close() {
        producer.close(Duration.ofSeconds(1));
    }
}
