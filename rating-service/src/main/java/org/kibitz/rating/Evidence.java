package org.kibitz.rating;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Features;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.move.Clues;
import org.kibitz.rating.move.Jury;

/**
 * The moves so far, summed for each player.
 *
 * @param tempo the latest known
 */
public record Evidence(
        Tallies white, Tallies black, @Nullable Tempo tempo) {
    public static final Evidence NONE = new Evidence(Tallies.NONE, Tallies.NONE, null);

    /** A few moves prove little: a player's are pooled as if this many average ones came before. */
    public static final int PRIOR_MOVES = 10;

    /** The rating points that one unit of a pooled score stands for. */
    public static final int UNIT = 400;

    public Evidence after(Clues move, Jury.Score score) {
        Tempo latest = Float.isNaN(move.gameSeconds()) ? tempo : Tempo.of(move.gameSeconds());
        return move.side() == Side.WHITE
                ? new Evidence(white.after(move, score), black, latest)
                : new Evidence(white, black.after(move, score), latest);
    }

    public Tallies of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    public int plies() {
        return (int) sum(Tally.MOVES);
    }

    /** The share of the moves whose think time was not read. */
    public double untimedShare() {
        return 1 - sum(Tally.TIMED) / Math.max(1, plies());
    }

    /** The share of the moves that the engine did not judge. */
    public double unjudgedShare() {
        return 1 - sum(Tally.JUDGED) / Math.max(1, plies());
    }

    /** The points by which a player's moves in one phase look better than all of theirs; null if they made none. */
    @Nullable
    Double lead(Side side, Features.Phase phase) {
        Tallies own = of(side);
        double weight = own.sum(Tally.weight(phase));
        if (weight == 0) {
            return null;
        }
        return UNIT * (own.sum(Tally.value(phase)) - weight * own.value() / own.weight()) / (PRIOR_MOVES + weight);
    }

    double sum(Tally tally) {
        return white.sum(tally) + black.sum(tally);
    }
}
