package org.kibitz.timing;

import org.jspecify.annotations.Nullable;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.trees.inputs.EngineView;

/**
 * What the inputs need to know of the plies so far.
 *
 * @param own the side to move
 * @param budget of the side to move; null while nothing is known of any clock
 * @param faced how the position looks to the side to move; null where it has no move
 * @param lastChance that the human-move model gave the last move
 * @param surprise how unlikely the moves so far were, in nats
 */
record History(
        Pace own,
        Pace other,
        @Nullable Budget budget,
        LastMoves trail,
        @Nullable MoveChances faced,
        @Nullable MoveChances lastFaced,
        float lastChance,
        Trend surprise,
        int pliesOutOfBook,
        @Nullable EngineView engine) {
    static final History START =
            new History(Pace.UNKNOWN, Pace.UNKNOWN, null, LastMoves.NONE, null, null, 1, Trend.NONE, 0, null);
}
