package org.kibitz.rating.move;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.models.trees.inputs.EngineView;

/**
 * What the probes of its two positions say of a move.
 *
 * @param before with no second move, which a record does not name
 * @param loss in win percent
 * @param rank 1 or 2 for the engine's first or second choice, else 3
 */
public record ProbeFindings(SearchedMoves before, double loss, int rank) {
    /** Null unless both positions were searched. */
    public static @Nullable ProbeFindings of(
            Position position, @Nullable EngineView before, @Nullable EngineView after) {
        if (before == null || before.bestMove() == null || after == null || after.loss() == null) {
            return null;
        }
        try {
            var searched =
                    new SearchedMoves(Uci.parse(position, before.bestMove()), null, before.winPercent(), before.gap());
            return new ProbeFindings(searched, after.loss(), requireNonNullElse(after.playedRank(), 3));
        } catch (MoveException e) {
            // The view is of an earlier position, because the ply between could not be rated.
            return null;
        }
    }
}
