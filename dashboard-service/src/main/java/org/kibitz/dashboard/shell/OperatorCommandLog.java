package org.kibitz.dashboard.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;
import org.kibitz.http.Problem;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.TopicNames;

/** Keeps what the operator has hidden, deleted and put on air in a compacted topic, which every instance reads. */
@Singleton
public class OperatorCommandLog {
    public static final String CHANNELS = "channels/";

    private static final System.Logger LOG = System.getLogger(OperatorCommandLog.class.getName());
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final long LOOK_EVERY_MS = 10;

    private final TopicNames names;
    private final Producer<byte[], byte[]> producer;

    OperatorCommandLog(Cluster cluster) {
        names = cluster.names();
        Map<String, Object> settings = cluster.clientSettings();
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, PATIENCE.toMillis());
        producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    static String topic(TopicNames names) {
        return names.operator();
    }

    /**
     * Returns once Kafka holds the order and this instance obeys it, or another order has overtaken it.
     *
     * @param value null withdraws the order
     * @throws Problem 503 if Kafka does not confirm it
     */
    public void put(String key, @Nullable Object value, BooleanSupplier obeyed) {
        try {
            producer.send(new ProducerRecord<>(
                            topic(names), key.getBytes(UTF_8), value == null ? null : Json.write(value)))
                    .get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            while (!obeyed.getAsBoolean() && System.nanoTime() - deadline < 0) {
                Thread.sleep(LOOK_EVERY_MS);
            }
        } catch (ExecutionException | TimeoutException | KafkaException e) {
            throw unconfirmed();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw unconfirmed();
        }
    }

    /** Writes a tombstone. Like the next, it does not wait for Kafka: the next start repeats a lost one. */
    void erase(Topic topic, String key) {
        send(names.of(topic), key, null);
    }

    /** @param value null removes it */
    void note(String key, @Nullable Object value) {
        send(topic(names), key, value);
    }

    @PreDestroy
    void close() {
        producer.close(Duration.ofSeconds(1));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback reports a failure, and the next start tries again.
    private void send(String topic, String key, @Nullable Object value) {
        byte[] json = value == null ? null : Json.write(value);
        producer.send(new ProducerRecord<>(topic, key.getBytes(UTF_8), json), (written, error) -> {
            if (error != null) {
                LOG.log(System.Logger.Level.WARNING, "Could not write " + key + " to " + topic + ": " + error);
            }
        });
    }

    private static Problem unconfirmed() {
        return Problem.unavailable("Kafka did not confirm the change; send it again", 5);
    }
}
