package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.engine.RootPosition;
import org.kibitz.eval.outcome.OutcomeContext;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.Human;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Side;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.endgame.Endgames;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.Mover;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.models.positional.PositionalModel;

/** The human-move, outcome, positional and endgame models, whose answers go into every eval. Thread-safe. */
public final class PositionModels {
    private final HumanModel human;
    private final OutcomeModel outcomes;
    private final PositionalModel positional;
    private final Endgames endgames;

    private PositionModels(ModelFiles files) {
        this.human = HumanModel.load(files);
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
                new OutcomeContext(root.position(), tier, score.winPercent(), score.mate(), listed, clocks)
                        .readBy(human),
                root.claimable());
    }

    /** Null with no listed rating for the side to move, since this service does not know their estimate. */
    @Nullable
    Human human(EvalRequest request, @Nullable SearchedMoves searched) {
        Position position = request.after().position();
        Side side = position.turn() == Color.WHITE ? Side.WHITE : Side.BLACK;
        if (request.before() == null
                || request.uci() == null
                || request.listed() == null
                || request.listed().rating(side) == null) {
            return null;
        }
        Position before = request.before().position();
        LastMoves last = before.legalMoves().stream()
                .filter(move -> Uci.write(before, move).equals(request.uci()))
                .findFirst()
                .map(move -> LastMoves.NONE.after(before, move))
                .orElse(LastMoves.NONE);
        Long clockMs = request.clocks() == null ? null : request.clocks().leftMs(side);
        return Mover.of(side, request.listed(), request.clocks()).forecast(human, position, last, searched, clockMs);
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
