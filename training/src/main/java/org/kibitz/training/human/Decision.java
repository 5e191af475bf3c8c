package org.kibitz.training.human;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.MoveProbabilities;
import org.kibitz.models.human.ScoredMoves;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.Probes;
import org.kibitz.training.label.Labels;

/** A move that somebody chose, with what the model made of the position. Plies count from 0. */
record Decision(
        CorpusGame game,
        int ply,
        ScoredMoves scores,
        @Nullable SearchedMoves searched) {
    /** The model is told only the last move, as in the eval service. With null labels nothing is searched. */
    static List<Decision> of(CorpusGame game, HumanModel model, @Nullable Labels labels) {
        List<Position> positions = game.positions();
        Probes probes = labels == null ? null : Probes.of(positions, labels);
        List<Decision> decisions = new ArrayList<>();
        LastMoves last = LastMoves.NONE;
        for (int ply = 0; ply < game.plies(); ply++) {
            ScoredMoves scores = model.score(positions.get(ply), last);
            decisions.add(new Decision(game, ply, scores, probes == null ? null : probes.searched(ply)));
            last = LastMoves.NONE.after(positions.get(ply), game.move(ply));
        }
        return decisions;
    }

    Move played() {
        return game.move(ply);
    }

    Decision given(@Nullable SearchedMoves other) {
        return new Decision(game, ply, scores, other);
    }

    MoveProbabilities probabilities() {
        return scores.at(game.level(ply), game.conditions(), searched);
    }

    /** The mover's, before the move. */
    @Nullable
    Long clockMs() {
        return game.clocks().length == 0 || ply < 2 ? null : Long.valueOf(Math.round(1000.0 * game.clocks()[ply - 2]));
    }

    /** Whether the file's deep scores tell if the move was a mistake. */
    boolean judged() {
        return !Float.isNaN(game.deepLoss(ply));
    }

    boolean mistake() {
        return game.deepLoss(ply) >= PolicyLoss.MISTAKE;
    }
}
