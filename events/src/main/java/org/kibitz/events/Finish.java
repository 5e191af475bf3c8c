package org.kibitz.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Ends a game. A later one replaces it. */
public record Finish(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        Instant receivedAt,
        String result,
        @Nullable String termination)
        implements GameEvent {

    public Finish {
        Required.envelope(gameId, mode, receivedAt);
        Required.text(result, "result");
    }

    @Override
    public String messageType() {
        return "finish";
    }
}
