package org.kibitz.timing;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Squares;
import org.kibitz.models.trees.inputs.EngineView;

/**
 * What the inputs need to know of the plies so far.
 *
 * @param own the side to move
 * @param budget of the side to move; null while nothing is known of any clock
 * @param lastTarget the square that the last move went to
 */
record History(
        Pace own,
        Pace other,
        @Nullable Budget budget,
        int lastTarget,
        int lastCaptured,
        int pliesOutOfBook,
        @Nullable EngineView engine) {
    static final History START = new History(Pace.UNKNOWN, Pace.UNKNOWN, null, Squares.NONE, 0, 0, null);
}
