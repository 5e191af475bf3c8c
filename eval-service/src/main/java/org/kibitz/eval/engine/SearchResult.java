package org.kibitz.eval.engine;

import org.jspecify.annotations.Nullable;

/**
 * What a search found.
 *
 * @param changes how often the best move changed on the way to {@code depth}
 * @param second null with one legal move
 */
public record SearchResult(
        int depth, int changes, Line best, @Nullable Line second) {

    /**
     * A move and what it is worth.
     *
     * @param move UCI
     * @param moverScore for the side to move; a mate counts moves, and is negative when that side is mated
     */
    public record Line(String move, Unit unit, int moverScore) {}

    /** What a score counts. */
    public enum Unit {
        CENTIPAWNS,
        MATE
    }
}
