package org.kibitz.rating.move;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.feature.Phase;
import org.kibitz.events.Features;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Played;

/** What the rating model is told of a move on the board. It has no name, title or listed rating. */
public record ObservedMove(
        Played played,
        Features.Phase phase,
        boolean overTheBoard,
        @Nullable ProbeFindings probe) {
    /** @param probe null unless the position before the move and the one after were both searched */
    public static ObservedMove of(PlyRecord move, Played played, boolean overTheBoard, @Nullable ProbeFindings probe) {
        Features features = move.features();
        Features.Phase phase = features == null
                ? Features.Phase.valueOf(Phase.OPENING.after(played.after()).name())
                : features.phase();
        return new ObservedMove(played, phase, overTheBoard, probe);
    }

    public Side side() {
        return played.before().turn() == Color.WHITE ? Side.WHITE : Side.BLACK;
    }
}
