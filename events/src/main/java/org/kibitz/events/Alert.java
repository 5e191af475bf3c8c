package org.kibitz.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Something to look at now. An alert that no longer holds is published again under the same id, withdrawn.
 *
 * @param id the same however often the cause is seen, and new for a new cause
 * @param type one of the constants here; text, so that a reader can pass over a type from a later release
 * @param text one sentence for a person; it can quote other people's text
 * @param at when the cause, or what withdrew it, was seen
 */
public record Alert(
        String id,
        String type,
        boolean withdrawn,
        @Nullable String gameId,
        @Nullable Integer ply,
        @Nullable String source,
        String text,
        Instant at)
        implements Message {
    public static final String BLUNDER = "blunder";
    public static final String SWING = "swing";
    public static final String LONG_THINK = "long-think";
    public static final String TIME_TROUBLE = "time-trouble";
    public static final String STUCK = "stuck";
    public static final String STALLED_SOURCE = "stalled-source";

    public Alert {
        Required.text(id, "id");
        Required.text(type, "type");
        Required.text(text, "text");
        Required.value(at, "at");
    }

    /** @param since when the stall began, which tells it from the source's other stalls */
    public static Alert stalledSource(String source, String text, Instant since) {
        String id = STALLED_SOURCE + ":" + GameIds.digest(source) + ":" + since.toEpochMilli();
        return new Alert(id, STALLED_SOURCE, false, null, null, source, text, since);
    }

    public Alert withdraw(Instant time) {
        return new Alert(id, type, true, gameId, ply, source, text, time);
    }

    @Override
    public String messageKey() {
        if (gameId != null) {
            return gameId;
        }
        return source != null ? source : id;
    }

    @Override
    public String messageId() {
        return withdrawn ? id + ":withdrawn" : id;
    }

    @Override
    public String messageType() {
        return "alert";
    }
}
