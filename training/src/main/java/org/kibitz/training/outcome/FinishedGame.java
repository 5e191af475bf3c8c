package org.kibitz.training.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.outcome.OutcomeContext;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Platform;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.human.HumanModel;
import org.kibitz.training.boost.Game;
import org.kibitz.training.corpus.CorpusGame;

/**
 * A game that gives examples to the outcome model.
 *
 * @param result as {@link Example#result}
 * @param lot from 0 to 1, fixed for the game
 * @param after what is known after each ply, from 0
 */
record FinishedGame(String id, int result, int plies, double lot, IntFunction<Ply> after) {
    private static final List<String> RESULTS = List.of("1-0", "1/2-1/2", "0-1");
    private static final int DRAW = 7;

    record Ply(
            Position position,
            @Nullable ListedRatings listed,
            @Nullable Clocks clocks) {}

    static boolean isFinished(Game game) {
        return RESULTS.contains(String.valueOf(game.pgn().result()));
    }

    static FinishedGame of(Game game) {
        List<PlyRecord> moves = game.line().moves();
        return new FinishedGame(
                game.digest(),
                RESULTS.indexOf(game.pgn().result()),
                moves.size(),
                game.lot(DRAW),
                ply -> new Ply(
                        Fen.parse(moves.get(ply).fen()),
                        moves.get(ply).listed(),
                        moves.get(ply).clocks()));
    }

    /** A game over the board with no clocks. A fast one is taken to have FIDE's usual control. */
    static FinishedGame of(CorpusGame game) {
        List<Position> positions = game.positions();
        ListedRatings listed =
                new ListedRatings(game.white().rating(), game.black().rating(), Platform.BOARD);
        Clocks clocks = switch (game.tempo()) {
            case BULLET, BLITZ -> new Clocks(null, null, 180_000L, 2_000L, null, false);
            case RAPID -> new Clocks(null, null, 900_000L, 10_000L, null, false);
            case CLASSICAL -> null;
        };
        return new FinishedGame(
                Long.toHexString(game.key()),
                2 - game.whitePoints(),
                game.plies(),
                (game.key() >>> 48) / 65_536.0,
                ply -> new Ply(positions.get(ply + 1), listed, clocks));
    }

    /**
     * Of {@code count} evenly spaced plies, less any at which the rules have ended the game. They all share one result,
     * so a search teaches more when it is spent on another game than on the next ply.
     */
    List<Example> examples(int count, Evaluator evaluator, HumanModel human) {
        int taken = Math.min(count, plies);
        List<Example> examples = new ArrayList<>();
        for (int step = 0; step < taken; step++) {
            Ply ply = after.apply((int) ((step + lot) * plies / taken));
            if (!ply.position.legalMoves().isEmpty() && !ply.position.isInsufficientMaterial()) {
                Eval eval = evaluator.evaluate(ply.position, ply.listed, ply.clocks);
                OutcomeContext situation = new OutcomeContext(
                        ply.position, eval.tier(), eval.winPercent(), eval.mate(), ply.listed, ply.clocks);
                examples.add(new Example(id, situation.readBy(human), result, (double) plies / taken));
            }
        }
        return examples;
    }
}
