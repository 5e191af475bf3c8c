package org.kibitz.timing.shell;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.TopicFollower;
import org.kibitz.timing.plan.ClockRecords;

/**
 * Reads all of {@code kibitz.moves} into {@link ClockRecords}. It joins no group, so every instance knows every player. It
 * starts with the first request for a player's plan, and until then costs the pipeline nothing.
 */
@Singleton
class ClockRecordFeed {
    private static final int MOST_GAMES = 50_000;
    private static final Duration WAIT = Duration.ofSeconds(5);

    private final ClockRecords sheets = new ClockRecords(MOST_GAMES);
    private final TopicFollower follower;

    ClockRecordFeed(Cluster cluster) {
        follower = new TopicFollower(
                cluster,
                "timing-sheets",
                List.of(cluster.names().of(Topic.MOVES)),
                record -> sheets.accept(CloudEvents.read(record.headers(), record.value(), GameEvent.class)));
    }

    ClockRecords sheets() {
        return sheets;
    }

    /** Whether, within a few seconds, it has read what the topic held at the first request. */
    boolean awaitCaughtUp() {
        follower.start();
        return follower.awaitCaughtUp(WAIT);
    }

    @PreDestroy
    void stop() {
        follower.close();
    }
}
