package org.kibitz.training.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.outcome.Situation;
import org.kibitz.events.Eval;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.PlyRecord;
import org.kibitz.training.boost.Game;

/**
 * A position of a game, and how that game ended.
 *
 * @param result 0 if White won, 1 for a draw, 2 if Black won
 * @param weight the plies of the game that it stands for
 */
record Example(String game, Situation situation, int result, double weight) {
    private static final List<String> RESULTS = List.of("1-0", "1/2-1/2", "0-1");

    static boolean isFinished(Game game) {
        return RESULTS.contains(String.valueOf(game.pgn().result()));
    }

    /** Of {@code count} plies spread over the game, less any at which the rules have ended it. */
    static List<Example> of(Game game, List<PlyRecord> moves, int count, Function<List<PlyRecord>, List<Eval>> scorer) {
        List<Integer> plies = Spread.over(game, count);
        List<PlyRecord> taken = new ArrayList<>();
        List<Position> positions = new ArrayList<>();
        for (int index : plies) {
            Position position =
                    index < moves.size() ? Fen.parse(moves.get(index).fen()) : null;
            if (position != null && !position.legalMoves().isEmpty() && !position.isInsufficientMaterial()) {
                taken.add(moves.get(index));
                positions.add(position);
            }
        }
        List<Eval> evals = scorer.apply(taken);
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < taken.size(); i++) {
            Eval eval = evals.get(i);
            PlyRecord move = taken.get(i);
            examples.add(new Example(
                    game.digest(),
                    new Situation(
                            positions.get(i),
                            eval.tier(),
                            eval.winPercent(),
                            eval.mate(),
                            move.listed(),
                            move.clocks()),
                    RESULTS.indexOf(game.pgn().result()),
                    (double) game.pgn().moves().size() / plies.size()));
        }
        return examples;
    }

    /** Scores only the position after each move, which is half the work of judging the move. */
    static Function<List<PlyRecord>, List<Eval>> positionsBy(Evaluator evaluator) {
        return moves -> evaluator.evaluateAll(
                moves.stream().map(move -> Fen.parse(move.fen())).toList());
    }

    /** Gives each move the eval that the service would. */
    static Function<List<PlyRecord>, List<Eval>> movesBy(Evaluator evaluator) {
        return moves -> evaluator.evaluate(moves).stream()
                .map(each -> Objects.requireNonNull(((PlyRecord) each.event()).eval()))
                .toList();
    }

    /** White's points. */
    double points() {
        return 1 - result / 2.0;
    }

    /** As a file with neither ratings nor clocks would give it. */
    Example bare() {
        Situation all = situation;
        ListedRatings listed = all.listed() == null
                ? null
                : new ListedRatings(null, null, all.listed().platform());
        return new Example(
                game,
                new Situation(all.position(), all.tier(), all.winPercent(), all.mate(), listed, null),
                result,
                weight);
    }
}
