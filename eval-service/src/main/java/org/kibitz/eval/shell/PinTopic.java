package org.kibitz.eval.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.deep.Pin;
import org.kibitz.events.Json;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Origin;
import org.kibitz.messaging.Publisher;

/**
 * The eval service's own topic of pins. Each instance reads all of it, in no group, so a pin reaches whichever one has the
 * game, now or after a restart.
 */
@Singleton
class PinTopic {
    private static final System.Logger LOG = System.getLogger(PinTopic.class.getName());
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final int SEND_MS = 5_000;

    private final Cluster cluster;
    private final Publisher publisher;
    private final Counter rejected;
    private final TopicPartition partition;
    private @Nullable Producer<byte[], byte[]> producer;
    private volatile boolean closed;

    PinTopic(Cluster cluster, Publisher publisher, MeterRegistry metrics) {
        this.cluster = cluster;
        this.publisher = publisher;
        this.rejected = metrics.counter("kibitz.dead.letters", "service", EvalService.NAME);
        this.partition = new TopicPartition(cluster.names().pins(), 0);
    }

    /** Returns once Kafka holds the pin, or fails within seconds. */
    void send(Pin pin) throws ExecutionException, InterruptedException {
        producer()
                .send(new ProducerRecord<>(
                        partition.topic(), partition.partition(), pin.gameId().getBytes(UTF_8), Json.write(pin)))
                .get();
    }

    /** Hands on every pin, earlier ones too, on a thread of its own. */
    void follow(Consumer<Pin> pins) {
        Thread thread = new Thread(() -> readUntilClosed(pins), "kibitz-eval-pins");
        thread.setDaemon(true);
        thread.start();
    }

    @PreDestroy
    synchronized void close() {
        closed = true;
        if (producer != null) {
            producer.close(Duration.ZERO);
        }
    }

    private synchronized Producer<byte[], byte[]> producer() {
        if (producer == null) {
            Map<String, Object> settings = cluster.clientSettings();
            settings.put(ProducerConfig.LINGER_MS_CONFIG, 0);
            settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, SEND_MS);
            settings.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, SEND_MS);
            settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, SEND_MS);
            producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
        }
        return producer;
    }

    private void readUntilClosed(Consumer<Pin> pins) {
        try {
            while (!closed) {
                read(pins);
                Thread.sleep(POLL.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void read(Consumer<Pin> pins) {
        Map<String, Object> settings = cluster.consumerSettings();
        settings.put(ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        KafkaConsumer<byte[], byte[]> consumer = new KafkaConsumer<>(settings);
        try {
            consumer.assign(List.of(partition));
            while (!closed) {
                consumer.poll(POLL).forEach(record -> take(record, pins));
            }
        } catch (KafkaException e) {
            if (!closed) {
                LOG.log(Level.WARNING, "Reading " + partition.topic() + " again from its start: " + e);
            }
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private void take(ConsumerRecord<byte[], byte[]> record, Consumer<Pin> pins) {
        try {
            pins.accept(CloudEvents.read(record.headers(), record.value(), Pin.class));
        } catch (RuntimeException e) {
            rejected.increment();
            String cause = e instanceof IllegalArgumentException ? String.valueOf(e.getMessage()) : e.toString();
            publisher.report(Origin.of(record).reject(EvalService.NAME, cause));
        }
    }
}
