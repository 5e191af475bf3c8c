package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.SearchResult.Line;
import org.kibitz.engine.WinPercent;

/**
 * The scores of a move's two positions from searches of one size.
 *
 * @param alternative the score after the engine's own choice, where that was searched too
 */
record MoveScores(
        EvalRequest request,
        @Nullable Scored before,
        Scored after,
        EngineScale scale,
        @Nullable WhiteScore alternative) {
    MoveScores(EvalRequest request, @Nullable Scored before, Scored after, EngineScale scale) {
        this(request, before, after, scale, null);
    }

    MoveScores withAlternative(WhiteScore score) {
        return new MoveScores(request, before, after, scale, score);
    }

    /** @param search null where the score is exact */
    record Scored(WhiteScore score, @Nullable SearchResult search) {
        boolean isSettled() {
            return search == null || search.settled();
        }

        boolean hasUnprovenMate() {
            return search != null && search.hasUnprovenMate();
        }
    }

    /** How far the mover's win percent fell; null with no move. */
    @Nullable
    Double drop() {
        return before == null
                ? null
                : WinPercent.loss(
                        mover(), before.score().winPercent(), after.score().winPercent());
    }

    /** How far it rose, which no move can do: one of the searches has missed something. */
    double rise() {
        return before == null
                ? 0
                : WinPercent.loss(
                        mover().opposite(),
                        before.score().winPercent(),
                        after.score().winPercent());
    }

    /** The drop, but 0 for the engine's own choice, and for playing on where a draw could be claimed. */
    @Nullable
    Double loss() {
        EvalRequest.Node from = request.before();
        Integer rank = playedRank();
        if ((rank != null && rank == 1) || (from != null && from.isClaimable())) {
            return 0.0;
        }
        Double drop = drop();
        return drop == null || alternative == null
                ? drop
                : Double.valueOf(WinPercent.checkedLoss(
                        drop,
                        WinPercent.loss(
                                mover(), alternative.winPercent(), after.score().winPercent())));
    }

    /** 1 or 2 if the move was the engine's first or second choice. */
    @Nullable
    Integer playedRank() {
        SearchResult search = before == null ? null : before.search();
        if (search == null) {
            return null;
        }
        if (search.best().move().equals(request.uci())) {
            return 1;
        }
        Line second = search.second();
        return second != null && second.move().equals(request.uci()) ? 2 : null;
    }

    /** The win percent by which the best reply beats the second best, if both have a score. */
    @Nullable
    Double gap() {
        SearchResult search = after.search();
        Line second = search == null ? null : search.second();
        return search == null || second == null
                ? null
                : WinPercent.shortfall(forMover(search.best()), forMover(second));
    }

    @Nullable
    String bestMove() {
        SearchResult search = after.search();
        if (search != null) {
            return search.best().move();
        }
        SolvedPosition exact = request.after().exact();
        return exact == null ? null : exact.bestMove();
    }

    private Color mover() {
        return request.after().position().turn().opposite();
    }

    private double forMover(Line line) {
        return WhiteScore.of(line, Color.WHITE, scale).winPercent();
    }
}
