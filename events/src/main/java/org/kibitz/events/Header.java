package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a game's tags with these, and leaves its moves as they are.
 *
 * @param stuck null unless the game waits at a move that cannot be played
 * @param runningClocks what the clocks showed after the last move; null leaves them as they are
 */
public record Header(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        Instant receivedAt,
        @JsonUnwrapped GameTags tags,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Stuck stuck,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RunningClocks runningClocks)
        implements GameEvent {

    public Header {
        Required.envelope(gameId, mode, receivedAt);
    }

    public Header(String gameId, int revision, long seq, Mode mode, Instant receivedAt, GameTags tags) {
        this(gameId, revision, seq, mode, receivedAt, tags, null);
    }

    public Header(
            String gameId,
            int revision,
            long seq,
            Mode mode,
            Instant receivedAt,
            GameTags tags,
            @Nullable Stuck stuck) {
        this(gameId, revision, seq, mode, receivedAt, tags, stuck, null);
    }

    @Override
    public String messageType() {
        return "header";
    }
}
