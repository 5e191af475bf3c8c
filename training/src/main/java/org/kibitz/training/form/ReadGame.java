package org.kibitz.training.form;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.events.Features;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.Mover;
import org.kibitz.models.human.ScoredMoves;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.rating.form.FormEvidence;
import org.kibitz.rating.form.FormInput;
import org.kibitz.rating.form.FormModel;
import org.kibitz.rating.move.ObservedMove;
import org.kibitz.rating.move.ProbeFindings;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.Probes;
import org.kibitz.training.label.Labels;

/** A game with the human-move model's scores of each position, from which form follows for any listed rating. */
record ReadGame(CorpusGame game, List<ObservedMove> moves, List<ScoredMoves> scores) {
    /** @param labels null for no engine */
    static ReadGame of(CorpusGame game, HumanModel human, @Nullable Labels labels) {
        List<Position> positions = game.positions();
        Probes probes = labels == null ? null : Probes.of(positions, labels);
        ReadGame read = new ReadGame(game, new ArrayList<>(), new ArrayList<>());
        LastMoves last = LastMoves.NONE;
        for (int ply = 0; ply < game.plies(); ply++) {
            Move move = game.move(ply);
            SearchedMoves found = probes == null || ply == 0 ? null : probes.searched(ply);
            // A record names no second move, and form reads no rank or phase.
            ProbeFindings probe = probes == null || found == null
                    ? null
                    : new ProbeFindings(
                            new SearchedMoves(found.best(), null, found.winPercent(), found.gap()),
                            found.winPercent() + probes.winPercent(ply + 1) - 100,
                            3);
            read.moves.add(new ObservedMove(
                    Played.of(positions.get(ply), move),
                    Features.Phase.MIDDLEGAME,
                    game.source().overTheBoard(),
                    probe));
            read.scores.add(human.score(positions.get(ply), last));
            last = last.after(positions.get(ply), move);
        }
        return read;
    }

    ReadGame withoutEngine() {
        return new ReadGame(
                game,
                moves.stream()
                        .map(move -> new ObservedMove(move.played(), move.phase(), move.overTheBoard(), null))
                        .toList(),
                scores);
    }

    int moves(int side) {
        return (moves.size() + 1 - side) / 2;
    }

    /** The sums of a side's inputs as {@link FormEvidence#shift} averages them, had it been listed so many levels higher. */
    double[] inputs(int side, double higher) {
        Mover mover = new Mover(game.level(side) + higher, game.conditions());
        double[] means = new double[FormModel.INPUTS.size()];
        for (int ply = side; ply < moves.size(); ply += 2) {
            double[] row = FormInput.of(moves.get(ply), scores.get(ply), mover);
            for (int i = 0; i < row.length; i++) {
                means[i] += row[i] / (moves(side) + FormEvidence.PRIOR_MOVES);
            }
        }
        return means;
    }
}
