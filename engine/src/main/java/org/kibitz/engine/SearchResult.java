package org.kibitz.engine;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Score;

/**
 * What a search found.
 *
 * @param changes how often the best move changed on the way to {@code depth}
 * @param second null with one legal move, or if one line was asked for
 * @param nodes the nodes that the engine was given
 * @param settled false if the score was still moving when the search ended
 */
public record SearchResult(
        int depth, int changes, Line best, @Nullable Line second, int nodes, boolean settled) {
    /** A probe's result that is taken as settled. */
    public SearchResult(int depth, int changes, Line best, @Nullable Line second) {
        this(depth, changes, best, second, Probe.NODES, true);
    }

    /** Only a probe gives such a score, as the models were trained with it. It must not be shown. */
    public boolean hasUnprovenMate() {
        return best.score().isMate() && !settled;
    }

    /**
     * A move and what it is worth.
     *
     * @param move UCI
     * @param score from the view of the side to move
     */
    public record Line(String move, Score score) {}
}
