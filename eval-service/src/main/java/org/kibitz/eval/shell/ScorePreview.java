package org.kibitz.eval.shell;

import java.util.List;
import java.util.Optional;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.Deep;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;

/**
 * A move's score for the deep topic, where order does not matter. The evals topic keeps a game's order, so there the
 * newest move of a game that was joined late has to wait for all the moves before it.
 */
final class ScorePreview {
    private ScorePreview() {}

    /** Empty unless an engine gave the score. */
    static Optional<DeepEval> of(PlyRecord move) {
        Eval eval = move.eval();
        if (eval == null || eval.search() == null || eval.nodeBudget() == null || eval.bestMove() == null) {
            return Optional.empty();
        }
        Position position = Fen.parse(move.fen());
        String san = San.write(position, Uci.parse(position, eval.bestMove()));
        return Optional.of(DeepEval.of(
                move,
                new Deep(
                        eval.search().depth(),
                        eval.nodeBudget(),
                        eval.cp(),
                        eval.mate(),
                        eval.bestMove(),
                        eval.winPercent(),
                        List.of(new Deep.Line(eval.cp(), eval.mate(), eval.bestMove(), List.of(san))),
                        eval.judgement(),
                        eval.accuracy(),
                        eval.loss(),
                        eval.outcome(),
                        false)));
    }
}
