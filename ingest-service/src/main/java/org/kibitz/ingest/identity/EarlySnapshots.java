package org.kibitz.ingest.identity;

import java.util.List;
import java.util.stream.Stream;
import org.kibitz.events.Update;
import org.kibitz.identity.GameSummary;

/**
 * The snapshots that were sent while a game was young. One of them sent again looks like the start of a rematch, so
 * neither is assumed until a snapshot differs from the known game.
 *
 * @param repeated whether one has come again since the game was last sent whole
 */
public record EarlySnapshots(List<Integer> hashes, boolean repeated) {
    static final EarlySnapshots NONE = new EarlySnapshots(List.of(), false);

    /** A longer snapshot is never taken for a new game. */
    private static final int MAX_PLIES = 20;

    private static final int MOST = 24;

    EarlySnapshots with(Update snapshot) {
        boolean early = snapshot.moves().size() < MAX_PLIES && snapshot.result() == null && hashes.size() < MOST;
        return new EarlySnapshots(
                early
                        ? Stream.concat(hashes.stream(), Stream.of(hash(snapshot)))
                                .distinct()
                                .toList()
                        : hashes,
                false);
    }

    /** Whether the incoming game only repeats an earlier snapshot of the known one. */
    boolean cover(IncomingGame offer, GameSummary known) {
        return known.continues(offer.summary)
                && !offer.summary.finished()
                && (repeated || hashes.contains(hash(offer.update)));
    }

    /** While a rematch may be under way, the known game takes no correction. */
    boolean admit(GameSummary offered, GameSummary known) {
        return !repeated || (offered.continues(known) && (offered.finished() || !known.finished()));
    }

    private static int hash(Update snapshot) {
        StringBuilder text = new StringBuilder(snapshot.gameId());
        snapshot.moves()
                .forEach(move ->
                        text.append(' ').append(move.uci()).append(move.san()).append(move.clockMs()));
        return text.toString().hashCode();
    }
}
