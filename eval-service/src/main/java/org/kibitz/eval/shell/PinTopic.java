package org.kibitz.eval.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.events.Pin;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.TopicFollower;

/**
 * The eval service's own topic of pins. Each instance reads all of it, in no group, so a pin reaches whichever one has the
 * game, now or after a restart.
 */
@Singleton
class PinTopic {
    private static final int SEND_SECONDS = 5;

    private final Cluster cluster;
    private final ResultSender sender;
    private @Nullable TopicFollower follower;

    PinTopic(Cluster cluster, ResultSender sender) {
        this.cluster = cluster;
        this.sender = sender;
    }

    /** Returns once Kafka holds the pin, or fails within seconds. Pins do not pile up while the broker is away. */
    void send(Pin pin) throws ExecutionException, InterruptedException, TimeoutException {
        if (!cluster.answers()) {
            throw new TimeoutException();
        }
        sender.send(new ProducerRecord<>(cluster.names().pins(), pin.gameId().getBytes(UTF_8), Json.write(pin)))
                .get(SEND_SECONDS, TimeUnit.SECONDS);
    }

    /** Hands on every pin, earlier ones too, on a thread of its own. */
    synchronized void follow(Consumer<Pin> pins) {
        follower = new TopicFollower(
                cluster,
                "eval-pins",
                List.of(cluster.names().pins()),
                record -> sender.readOrReject(record, Pin.class, pins));
        follower.start();
    }

    @PreDestroy
    synchronized void close() {
        if (follower != null) {
            follower.close();
        }
    }
}
