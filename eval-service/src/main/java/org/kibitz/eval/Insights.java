package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.eval.outcome.Situation;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.Listed;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;

/** The models that add to an eval what a score does not say. Immutable. */
public final class Insights {
    private final OutcomeModel outcomes;

    private Insights(OutcomeModel outcomes) {
        this.outcomes = outcomes;
    }

    /** @throws ModelException if a model cannot be used */
    public static Insights load(ModelFiles files) {
        return new Insights(OutcomeModel.load(files));
    }

    Eval.Outcome outcome(
            Position position, Eval.Tier tier, Worth worth, @Nullable Listed listed, @Nullable Clocks clocks) {
        return outcomes.predict(new Situation(position, tier, worth.winPercent(), worth.mate(), listed, clocks));
    }
}
