package org.kibitz.events;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Ratings.Range;

/**
 * A player's finished games, pooled by speed and scale.
 *
 * @param version rises with each change
 * @param games 0 once a correction has withdrawn the last one
 * @param speeds the most played first
 */
public record Profile(
        String id,
        long version,
        @Nullable String name,
        @Nullable String title,
        int games,
        List<Pool> speeds) implements Message {
    public Profile {
        Required.text(id, "id");
        speeds = Required.each(Required.value(speeds, "speeds"), "speeds");
    }

    /** Lichess's speeds, with ultrabullet counted as bullet. */
    public enum Speed {
        BULLET,
        BLITZ,
        RAPID,
        CLASSICAL,
        UNKNOWN
    }

    /** What an estimate is measured in. */
    public enum Scale {
        LICHESS,
        FIDE
    }

    /**
     * The games of one speed and scale.
     *
     * @param estimate null until a game was long enough to rate
     * @param listed the rating listed in the newest game that has one
     * @param classic the classic Elo after the newest game
     * @param history the newest games, oldest first
     */
    public record Pool(
            Speed speed,
            Scale scale,
            int games,
            @Nullable Range estimate,
            @Nullable Integer listed,
            @Nullable Integer classic,
            List<Entry> history) {
        public Pool {
            history = Required.each(Required.value(history, "history"), "history");
        }
    }

    /**
     * One game, and where it left the player.
     *
     * @param finishedAt when ingest got the result
     * @param score 1, 0.5 or 0
     * @param estimate from this game alone; null if it was too short
     * @param pooled from this game and all before it
     * @param classic null where the opponent has no listed rating
     * @param event null unless the game is a numbered round of a named event
     * @param form in this game
     * @param eventForm over the event's games up to this one
     */
    public record Entry(
            String gameId,
            @Nullable String date,
            Instant finishedAt,
            Side color,
            @Nullable Player opponent,
            @Nullable Integer listed,
            double score,
            @Nullable Double accuracy,
            @Nullable Range estimate,
            @Nullable Range pooled,
            @Nullable Classic classic,
            @Nullable String event,
            @Nullable Form form,
            @Nullable Form eventForm) {}

    /** The classic Elo update: {@code after} is {@code before + k * (score - expected)}. */
    public record Classic(double before, double expected, int k, double after) {}

    @Override
    public String messageKey() {
        return id;
    }

    @Override
    public String messageId() {
        return id + ":" + version;
    }

    @Override
    public String messageType() {
        return "player";
    }
}
