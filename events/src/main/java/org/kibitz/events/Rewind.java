package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;

/**
 * Withdraws every move after a ply, and cancels a finish.
 *
 * @param ply the last ply kept; 0 keeps none
 * @param settlesClocks whether the same moves follow again, only with final clocks for provisional ones; viewers need
 *     not be told of a correction
 */
public record Rewind(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        Instant receivedAt,
        int ply,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean settlesClocks)
        implements GameEvent {

    public Rewind {
        Required.envelope(gameId, mode, receivedAt);
        if (ply < 0) {
            throw new IllegalArgumentException("ply cannot be negative");
        }
    }

    /** A correction. */
    public Rewind(String gameId, int revision, long seq, Mode mode, Instant receivedAt, int ply) {
        this(gameId, revision, seq, mode, receivedAt, ply, false);
    }

    @Override
    public String messageType() {
        return "rewind";
    }
}
