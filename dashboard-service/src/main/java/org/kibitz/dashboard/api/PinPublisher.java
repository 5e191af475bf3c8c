package org.kibitz.dashboard.api;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.events.Pin;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Publisher;

/** Tells the eval service which games are being watched, on its topic of pins. A pin lapses by itself. */
@Singleton
public class PinPublisher {

    private static final int MAX_GAMES = 32;
    private static final Duration LIFETIME = Duration.ofSeconds(30);
    private static final Duration RENEW_AFTER = Duration.ofSeconds(10);

    private final Cluster cluster;
    private final Publisher publisher;
    private final Map<String, Instant> sent = new HashMap<>();

    PinPublisher(Cluster cluster, Publisher publisher) {
        this.cluster = cluster;
        this.publisher = publisher;
    }

    /** To be called from one thread. Nothing is sent while Kafka is down, when a pin would only be late. */
    public void renew(List<String> watched) {
        Instant now = Instant.now();
        sent.values().removeIf(time -> time.plus(RENEW_AFTER).isBefore(now));
        watched.stream().limit(MAX_GAMES).forEach(gameId -> {
            if (cluster.answers() && sent.putIfAbsent(gameId, now) == null) {
                publisher.sendOrLog(cluster.names().pins(), gameId, new Pin(gameId, now.plus(LIFETIME)));
            }
        });
    }
}
