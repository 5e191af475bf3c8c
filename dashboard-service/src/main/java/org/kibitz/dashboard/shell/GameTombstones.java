package org.kibitz.dashboard.shell;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.kibitz.events.Topic;

/**
 * Takes deleted games off the topic of games. The join writes a game's object up to a commit later than its record, so
 * each tombstone is written once more after that. For one thread.
 */
final class GameTombstones {
    static final Duration AGAIN_AFTER = Duration.ofSeconds(15);

    private final Upkeep upkeep;
    private final LongSupplier nanos;
    private final Map<String, Long> writtenAt = new LinkedHashMap<>();

    GameTombstones(Upkeep upkeep, LongSupplier nanos) {
        this.upkeep = upkeep;
        this.nanos = nanos;
    }

    void write(String gameId) {
        upkeep.erase(Topic.GAMES, gameId);
        writtenAt.remove(gameId);
        writtenAt.put(gameId, nanos.getAsLong());
    }

    void repeatDue(Predicate<String> stillDeleted) {
        for (var oldest = writtenAt.entrySet().iterator(); oldest.hasNext(); ) {
            Map.Entry<String, Long> game = oldest.next();
            if (nanos.getAsLong() - game.getValue() < AGAIN_AFTER.toNanos()) {
                return;
            }
            if (stillDeleted.test(game.getKey())) {
                upkeep.erase(Topic.GAMES, game.getKey());
            }
            oldest.remove();
        }
    }
}
