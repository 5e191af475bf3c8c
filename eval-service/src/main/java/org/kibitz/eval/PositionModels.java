package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.engine.RootPosition;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.eval.outcome.Situation;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.ListedRatings;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.endgame.Endgames;
import org.kibitz.models.positional.PositionalModel;

/** The outcome, positional and endgame models, whose answers go into every eval. Thread-safe. */
public final class PositionModels {
    private final OutcomeModel outcomes;
    private final PositionalModel positional;
    private final Endgames endgames;

    private PositionModels(ModelFiles files) {
        this.outcomes = OutcomeModel.load(files);
        this.positional = PositionalModel.load(files);
        this.endgames = Endgames.load(files);
    }

    /** @throws ModelException if a model cannot be used */
    public static PositionModels load(ModelFiles files) {
        return new PositionModels(files);
    }

    public Eval.Outcome outcome(
            RootPosition root,
            Eval.Tier tier,
            WhiteScore score,
            @Nullable ListedRatings listed,
            @Nullable Clocks clocks) {
        return outcomes.predict(
                new Situation(root.position(), tier, score.winPercent(), score.mate(), listed, clocks),
                root.claimable());
    }

    Eval.Positional positional(Position position) {
        PositionalModel.Assessment assessment = positional.assess(position);
        return new Eval.Positional(
                assessment.whiteWins(),
                assessment.reasons().stream().map(PositionalModel.Reason::text).toList());
    }

    Eval.@Nullable Endgame endgame(Position position) {
        return endgames.probe(position)
                .map(answer -> new Eval.Endgame(answer.mateIn(), answer.bestMove(), answer.networkMove()))
                .orElse(null);
    }

    public PositionalModel positionalModel() {
        return positional;
    }
}
