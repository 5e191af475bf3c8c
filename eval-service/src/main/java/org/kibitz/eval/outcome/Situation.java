package org.kibitz.eval.outcome;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.ListedRatings;

/**
 * All that the chances depend on.
 *
 * @param winPercent White's, calibrated for the engine
 * @param mate as {@link Eval#mate}
 */
public record Situation(
        Position position,
        Eval.Tier tier,
        double winPercent,
        @Nullable Integer mate,
        @Nullable ListedRatings listed,
        @Nullable Clocks clocks) {}
