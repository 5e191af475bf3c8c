package org.kibitz.dashboard.archive;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's rows, each list in the order of its changes.
 *
 * @param erased whether it was deleted, so that the lists are empty
 * @param lastMove the JSON of the line's last move and of its deep results
 */
public record StoredGame(
        Cursor place,
        boolean erased,
        long seq,
        @Nullable String source,
        List<Event> events,
        List<DeepResult> deepResults,
        List<AlertVersion> alerts,
        Map<DocumentKey, byte[]> lastMove) {
    /** @param what a {@link MoveSummary} for a move, and else the {@link GameEvent} */
    public record Event(long seq, Instant at, Object what) {}

    public record DeepResult(long seq, long rank, Instant at, boolean reviewed, Verdict verdict) {}

    public record AlertVersion(
            DocumentKey key, Instant at, @Nullable String source) {}
}
