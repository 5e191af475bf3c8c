package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;

/**
 * A move's {@link Deep} part, on {@link Topic#DEEP_EVALS}. All else is copied from the move, so {@code seq} names the
 * one record that it belongs to. A move may get several, and not in the order of the moves: keep the one of highest
 * {@link Deep#rank()}.
 */
public record DeepEval(
        String gameId, int revision, long seq, int ply, Mode mode, Instant receivedAt, String fen, Deep deep)
        implements Message {

    public DeepEval {
        Required.envelope(gameId, mode, receivedAt);
        Required.text(fen, "fen");
        Required.value(deep, "deep");
        if (ply < 1 || ply > Update.MAX_PLIES) {
            throw new IllegalArgumentException("ply must be from 1 to " + Update.MAX_PLIES);
        }
    }

    public static DeepEval of(PlyRecord move, Deep deep) {
        return new DeepEval(
                move.gameId(),
                move.revision(),
                move.seq(),
                move.ply(),
                move.mode(),
                move.receivedAt(),
                move.fen(),
                deep);
    }

    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public String kind() {
        return "move";
    }

    @Override
    public String messageKey() {
        return gameId;
    }

    @Override
    public String messageId() {
        return gameId + ":" + seq + ":" + deep.nodes() + (deep.reviewed() ? ":reviewed" : "");
    }

    @Override
    public String messageType() {
        return "deep-eval";
    }
}
