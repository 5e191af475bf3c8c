package org.kibitz.ingest.source;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a source is doing.
 *
 * @param lastError stays after the source has recovered
 * @param lastWarning the newest doubt that held nothing up, such as an encoding that had to be guessed
 */
public record SourceStatus(
        String name,
        State state,
        long updates,
        long badGames,
        @Nullable Instant lastUpdateAt,
        @Nullable String lastError,
        @Nullable Instant lastErrorAt,
        @Nullable String lastWarning) {

    public enum State {
        /** Not started, as the services are not ready yet. */
        WAITING,
        RUNNING,
        RETRYING,
        /** It has no more to give, and all that it gave is held. */
        FINISHED,
        FAILED,
        STOPPED
    }
}
