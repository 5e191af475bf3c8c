package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;

/** Opens a game, and replaces all that was known of it. */
public record Start(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        Instant receivedAt,
        String source,
        @JsonUnwrapped GameTags tags)
        implements GameEvent {

    public Start {
        Required.envelope(gameId, mode, receivedAt);
    }

    @Override
    public String messageType() {
        return "start";
    }
}
