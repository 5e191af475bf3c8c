package org.kibitz.rating.move;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.feature.Phase;
import org.kibitz.events.Clocks;
import org.kibitz.events.Features;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Played;

/** All that the networks are told of a move. It has no name, title or listed rating. */
public record Seen(
        Played played,
        int ply,
        Features.Phase phase,
        @Nullable Long baseMs,
        @Nullable Long incrementMs,
        @Nullable Long clockMs,
        @Nullable Long spentMs) {
    public static Seen of(PlyRecord move) {
        Played played = Played.of(move);
        Clocks clocks = move.clocks();
        Features features = move.features();
        return new Seen(
                played,
                move.ply(),
                features == null
                        ? Features.Phase.valueOf(
                                Phase.OPENING.after(played.after()).name())
                        : features.phase(),
                clocks == null ? null : clocks.baseMs(),
                clocks == null ? null : clocks.incrementMs(),
                move.clockMs(),
                move.spentMs());
    }

    public Side side() {
        return played.before().turn() == Color.WHITE ? Side.WHITE : Side.BLACK;
    }
}
