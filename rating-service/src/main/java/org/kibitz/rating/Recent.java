package org.kibitz.rating;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Squares;
import org.kibitz.models.trees.inputs.EngineView;

/** What a move's inputs need to know of the two plies before it. */
record Recent(Trace last, Trace secondLast, @Nullable EngineView engine) {
    static final Recent START = new Recent(Trace.NONE, Trace.NONE, null);

    /** @param target the square that the move went to */
    record Trace(int target, int captured, @Nullable Float spentShare) {
        static final Trace NONE = new Trace(Squares.NONE, 0, null);
    }
}
