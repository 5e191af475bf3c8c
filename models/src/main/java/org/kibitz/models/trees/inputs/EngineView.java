package org.kibitz.models.trees.inputs;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.models.human.SearchedMoves;

/**
 * What a model may know of an evaluation: the probe's findings, and never the classifier's.
 *
 * @param winPercent for the side now to move
 * @param loss of the move just played
 * @param playedRank 1 or 2 if that move was the engine's first or second choice, else 3; null with no search
 */
public record EngineView(
        double winPercent,
        boolean mate,
        @Nullable String bestMove,
        @Nullable Double loss,
        @Nullable Integer playedRank,
        @Nullable Double gap,
        @Nullable Integer changes,
        @Nullable Integer depth) {
    /** As the human-move model reads it; null with no best move. */
    public @Nullable SearchedMoves searched(Position position) {
        return bestMove == null ? null : new SearchedMoves(Uci.parse(position, bestMove), null, winPercent, gap);
    }

    /**
     * Null unless the tier is quick, or exact after a quick one.
     *
     * @param previous the view of the ply before
     */
    public static @Nullable EngineView of(PlyRecord move, @Nullable EngineView previous) {
        Eval eval = move.eval();
        if (eval == null || !(eval.tier() == Eval.Tier.QUICK || (eval.tier() == Eval.Tier.EXACT && previous != null))) {
            return null;
        }
        Eval.Probe probe = eval.probed();
        double winPercent = move.color() == Side.BLACK ? probe.winPercent() : 100 - probe.winPercent();
        boolean mate = probe.decided();
        Eval.Search search = probe.search();
        if (search == null) {
            return new EngineView(winPercent, mate, probe.bestMove(), probe.loss(), null, null, null, null);
        }
        int rank = requireNonNullElse(search.playedRank(), 3);
        return new EngineView(
                winPercent, mate, probe.bestMove(), probe.loss(), rank, search.gap(), search.changes(), search.depth());
    }
}
