package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;

/** Replaces a game's tags with these, and leaves its moves as they are. */
public record Header(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        Instant receivedAt,
        @JsonUnwrapped GameTags tags) implements GameEvent {

    public Header {
        Required.envelope(gameId, mode, receivedAt);
    }

    @Override
    public String messageType() {
        return "header";
    }
}
