package org.kibitz.events;

import java.time.Instant;

/**
 * Withdraws every move after a ply, and cancels a finish.
 *
 * @param ply the last ply kept; 0 keeps none
 */
public record Rewind(String gameId, int revision, long seq, Mode mode, Instant receivedAt, int ply)
        implements GameEvent {

    public Rewind {
        Required.envelope(gameId, mode, receivedAt);
        if (ply < 0) {
            throw new IllegalArgumentException("ply cannot be negative");
        }
    }

    @Override
    public String messageType() {
        return "rewind";
    }
}
