package org.kibitz.dashboard.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.kibitz.events.Json;
import org.kibitz.events.Pin;
import org.kibitz.messaging.Cluster;

/** Tells the eval service which games are being watched, on its topic of pins. A pin lapses by itself. */
@Singleton
public class PinPublisher {
    private static final System.Logger LOG = System.getLogger(PinPublisher.class.getName());
    private static final int MAX_GAMES = 32;
    private static final Duration LIFETIME = Duration.ofSeconds(30);
    private static final Duration RENEW_AFTER = Duration.ofSeconds(10);

    private final Cluster cluster;
    private final Producer<byte[], byte[]> producer;
    private final Map<String, Instant> sent = new HashMap<>();

    PinPublisher(Cluster cluster) {
        this.cluster = cluster;
        this.producer = new KafkaProducer<>(cluster.producerSettings());
    }

    /** To be called from one thread. Nothing is sent while Kafka is down, when a pin would only be late. */
    public void renew(List<String> watched) {
        Instant now = Instant.now();
        sent.values().removeIf(time -> time.plus(RENEW_AFTER).isBefore(now));
        watched.stream().limit(MAX_GAMES).forEach(gameId -> {
            if (cluster.answers() && sent.putIfAbsent(gameId, now) == null) {
                pin(gameId, now.plus(LIFETIME));
            }
        });
    }

    @PreDestroy
    void close() {
        producer.close(Duration.ZERO);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback reports a failure, and the pin is renewed.
    private void pin(String gameId, Instant expiresAt) {
        byte[] pin = Json.write(new Pin(gameId, expiresAt));
        producer.send(
                new ProducerRecord<>(cluster.names().pins(), 0, gameId.getBytes(UTF_8), pin), (written, error) -> {
                    if (error != null) {
                        LOG.log(
                                System.Logger.Level.WARNING,
                                "Game " + gameId + " was not pinned for deep analysis: " + error);
                    }
                });
    }
}
