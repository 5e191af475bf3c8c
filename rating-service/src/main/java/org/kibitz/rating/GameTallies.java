package org.kibitz.rating;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * Each player's sums for their accuracy and time fit.
 *
 * @param tempo the latest known
 */
public record GameTallies(
        Tallies white, Tallies black, @Nullable Tempo tempo) {
    public static final GameTallies NONE = new GameTallies(Tallies.NONE, Tallies.NONE, null);

    public Tallies of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    GameTallies with(Side side, Tallies tallies, @Nullable Tempo newTempo) {
        Tempo latest = newTempo == null ? tempo : newTempo;
        return side == Side.WHITE ? new GameTallies(tallies, black, latest) : new GameTallies(white, tallies, latest);
    }
}
