package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something to look at now. It is published again under the same id when a deeper search changes its figures, and
 * withdrawn when it no longer holds.
 *
 * @param id the same however often the cause is seen, and new for a new cause
 * @param type one of the constants here; text, so that a reader can pass over a type from a later release
 * @param text one sentence for a person; it can quote other people's text
 * @param at when the cause, or what withdrew it, was seen
 * @param evidence null only in alerts of the first release
 * @param renewal how often its severity, text and evidence have been replaced
 */
public record Alert(
        String id,
        String type,
        boolean withdrawn,
        @Nullable String gameId,
        @Nullable Integer ply,
        @Nullable String source,
        String text,
        Instant at,
        Severity severity,
        @Nullable Evidence evidence,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int renewal)
        implements Message {
    public static final String BLUNDER = "blunder";
    public static final String SWING = "swing";
    public static final String LONG_THINK = "long-think";
    public static final String TIME_TROUBLE = "time-trouble";
    public static final String STUCK = "stuck";
    public static final String STALLED_SOURCE = "stalled-source";

    /** How much it deserves a producer's attention, least first. */
    public enum Severity {
        LOW,
        MEDIUM,
        HIGH
    }

    public Alert {
        Required.text(id, "id");
        Required.text(type, "type");
        Required.text(text, "text");
        Required.value(at, "at");
        // Alerts of the first release have none.
        severity = Objects.requireNonNullElse(severity, Severity.MEDIUM);
    }

    /** @param since when the stall began, which tells it from the source's other stalls */
    public static Alert stalledSource(String source, String text, Instant since) {
        String id = STALLED_SOURCE + ":" + GameIds.digest(source) + ":" + since.toEpochMilli();
        return new Alert(
                id, STALLED_SOURCE, false, null, null, source, text, since, Severity.HIGH, Evidence.ofCause(text), 0);
    }

    public Alert withdraw(Instant time) {
        return new Alert(id, type, true, gameId, ply, source, text, time, severity, evidence, renewal);
    }

    public Alert renew(Severity newSeverity, String newText, Evidence newEvidence) {
        return new Alert(id, type, false, gameId, ply, source, newText, at, newSeverity, newEvidence, renewal + 1);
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
        if (withdrawn) {
            return id + ":withdrawn";
        }
        return renewal == 0 ? id : id + ":renewal:" + renewal;
    }

    @Override
    public String messageType() {
        return "alert";
    }
}
