package org.kibitz.ingest.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Side;

/**
 * A game as its player's page shows it.
 *
 * @param color the person's
 * @param legal the person's moves, as UCI; empty unless it is their turn
 * @param whiteMs the clock when the turn began
 * @param turnMs how long the running clock has run; null if none runs
 */
public record MatchView(
        String gameId,
        Side color,
        String fen,
        List<Ply> moves,
        List<String> legal,
        boolean check,
        long whiteMs,
        long blackMs,
        @Nullable Long turnMs,
        @Nullable String result,
        @Nullable Ending ending) {
    /** @param clockMs the mover's clock after the move */
    public record Ply(String uci, @Nullable String san, long clockMs) {}
}
