package org.kibitz.rating.move;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Squares;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Played;

/** What a move's inputs need to know of the plies before it. */
public record Recent(Trace last, Trace secondLast) {
    public static final Recent START = new Recent(Trace.NONE, Trace.NONE);

    /**
     * One ply.
     *
     * @param target the square that the move went to
     * @param usualShare a moving average of its player's {@code spentShare}
     */
    public record Trace(
            int target,
            int captured,
            @Nullable Float spentShare,
            @Nullable Float usualShare) {
        static final Trace NONE = new Trace(Squares.NONE, 0, null, null);
    }

    public Recent after(Played played, Row<MoveInput> row) {
        float share = row.get(MoveInput.SPENT_SHARE);
        Float usual = secondLast.usualShare();
        int target = played.move().to();
        Trace trace = Float.isNaN(share)
                ? new Trace(target, played.captured(), null, usual)
                : new Trace(target, played.captured(), share, usual == null ? share : 0.8f * usual + 0.2f * share);
        return new Recent(trace, last);
    }
}
