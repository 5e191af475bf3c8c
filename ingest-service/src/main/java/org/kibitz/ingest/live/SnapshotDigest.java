package org.kibitz.ingest.live;

import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.events.Update;

/**
 * What is remembered of a snapshot, to compare the next one with.
 *
 * @param moves each followed by a space
 * @param digest of all that the snapshot says
 * @param writtenAt the modification time of the file that it came from, or 0
 */
public record SnapshotDigest(String moves, boolean finished, String digest, long writtenAt) {
    public static SnapshotDigest of(Update snapshot, long writtenAt) {
        String moves = snapshot.moves().stream()
                .map(move -> (move.uci() == null ? move.san() : move.uci()) + " ")
                .collect(Collectors.joining());
        return new SnapshotDigest(moves, snapshot.result() != null, GameIds.digest(snapshot.toString()), writtenAt);
    }

    /** Whether this has all the other's moves, and perhaps more. */
    public boolean covers(SnapshotDigest other) {
        return moves.startsWith(other.moves);
    }

    public boolean sameAs(@Nullable SnapshotDigest other) {
        return other != null && digest.equals(other.digest);
    }
}
