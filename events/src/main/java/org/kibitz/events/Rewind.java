package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;

/**
 * Withdraws every move after a ply, and cancels a finish.
 *
 * @param ply the last ply kept; 0 keeps none
 * @param settlesClocks whether the same moves follow again, only with final clocks for provisional ones; viewers need
 *     not be told of a correction
 * @param sameMoves whether no move was changed or taken back, so that the same ones follow with other tags or clocks
 * @param lastSeq that of the event that completes the correction; 0 if unknown
 */
public record Rewind(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        Instant receivedAt,
        int ply,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean settlesClocks,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean sameMoves,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long lastSeq)
        implements GameEvent {

    public Rewind {
        Required.envelope(gameId, mode, receivedAt);
        sameMoves |= settlesClocks;
        if (ply < 0) {
            throw new IllegalArgumentException("ply cannot be negative");
        }
    }

    /** A correction. */
    public Rewind(String gameId, int revision, long seq, Mode mode, Instant receivedAt, int ply) {
        this(gameId, revision, seq, mode, receivedAt, ply, false, false, 0);
    }

    public Rewind withLastSeq(long last) {
        return new Rewind(gameId, revision, seq, mode, receivedAt, ply, settlesClocks, sameMoves, last);
    }

    @Override
    public String messageType() {
        return "rewind";
    }
}
