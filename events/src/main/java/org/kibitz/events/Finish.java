package org.kibitz.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Ends a game. A later one replaces it.
 *
 * @param result {@code 1-0}, {@code 0-1}, {@code 1/2-1/2}, {@code 0-0}, {@code 1/2-0}, {@code 0-1/2} or {@code *}
 * @param termination one of {@link Terminations}, or the source's own text
 */
public record Finish(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        Instant receivedAt,
        String result,
        @Nullable String termination)
        implements GameEvent {

    /** The result of a game that was aborted or never played. */
    public static final String NO_RESULT = "*";

    public Finish {
        Required.envelope(gameId, mode, receivedAt);
        Required.text(result, "result");
    }

    /** See {@link Terminations#playedOut}. */
    public boolean playedOut() {
        return Terminations.playedOut(result, termination);
    }

    @Override
    public String messageType() {
        return "finish";
    }
}
