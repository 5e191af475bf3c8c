package org.kibitz.eval.outcome;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Side;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.Mover;

/**
 * All that the chances depend on.
 *
 * @param winPercent White's, calibrated for the engine
 * @param mate as {@link Eval#mate}
 * @param mistakeChance of the side to move, from the board alone; 0 until it is {@link #readBy} the human-move model
 */
public record OutcomeContext(
        Position position,
        Eval.Tier tier,
        double winPercent,
        @Nullable Integer mate,
        @Nullable ListedRatings listed,
        @Nullable Clocks clocks,
        double mistakeChance) {
    public OutcomeContext(
            Position position,
            Eval.Tier tier,
            double winPercent,
            @Nullable Integer mate,
            @Nullable ListedRatings listed,
            @Nullable Clocks clocks) {
        this(position, tier, winPercent, mate, listed, clocks, 0);
    }

    public OutcomeContext readBy(HumanModel human) {
        Mover mover = mover();
        double logit = position.legalMoves().isEmpty()
                ? Double.NEGATIVE_INFINITY
                : human.score(position, LastMoves.NONE)
                        .at(mover.level(), mover.conditions())
                        .mistakeLogit();
        return new OutcomeContext(position, tier, winPercent, mate, listed, clocks, 1 / (1 + StrictMath.exp(-logit)));
    }

    OutcomeContext withScore(double newWinPercent) {
        return new OutcomeContext(position, tier, newWinPercent, null, listed, clocks, mistakeChance);
    }

    Mover mover() {
        return Mover.of(position.turn() == Color.WHITE ? Side.WHITE : Side.BLACK, listed, clocks);
    }
}
