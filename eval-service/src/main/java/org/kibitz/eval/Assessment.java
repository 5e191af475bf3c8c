package org.kibitz.eval;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.eval.engine.EngineException;
import org.kibitz.eval.engine.QuickSearch;
import org.kibitz.eval.engine.SearchResult;
import org.kibitz.eval.engine.SearchResult.Line;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.Eval.Tier;
import org.kibitz.events.Listed;
import org.kibitz.events.PlyRecord;

/** What the rules, the engine and the models say of one position. Its {@link Batch} fills it in. */
final class Assessment {
    final Position position;
    final @Nullable Exact exact;

    @Nullable
    CompletableFuture<SearchResult> request;

    @Nullable
    SearchResult search;

    Classifier.@Nullable Verdict verdict;

    private final EngineScale scale;
    private final @Nullable Insights insights;

    Assessment(Position position, EngineScale scale, @Nullable Insights insights) {
        this.position = position;
        this.exact = Exact.of(position);
        this.scale = scale;
        this.insights = insights;
    }

    /** The position by itself, with no move to judge. */
    Eval alone(@Nullable Listed listed, @Nullable Clocks clocks) {
        return eval(search != null, null, null, listed, clocks);
    }

    /** The position and the move that led to it. If the engine's score of either side is missing, neither is used. */
    Eval after(Assessment before, PlyRecord move) {
        boolean byEngine = !needsClassifier() && !before.needsClassifier();
        double loss = WinPercent.loss(
                before.position.turn(),
                before.worth(byEngine).winPercent(),
                worth(byEngine).winPercent());
        return eval(byEngine, loss, before.rankOf(move.uci()), move.listed(), move.clocks());
    }

    private boolean needsClassifier() {
        return exact == null && search == null;
    }

    private Worth worth(boolean byEngine) {
        if (exact != null) {
            return exact.worth();
        }
        if (byEngine && search != null) {
            return Worth.of(search.best(), position.turn(), scale);
        }
        if (verdict == null) {
            throw new EngineException("There is neither a search nor a classifier for " + position + ".");
        }
        return Worth.ofCentipawns(verdict.cp());
    }

    private Eval eval(
            boolean byEngine,
            @Nullable Double loss,
            @Nullable Integer playedRank,
            @Nullable Listed listed,
            @Nullable Clocks clocks) {
        Worth worth = worth(byEngine);
        SearchResult used = byEngine ? search : null;
        Tier inexact = used == null ? Tier.CLASSIFIER : Tier.QUICK;
        Tier tier = exact == null ? inexact : Tier.EXACT;
        // Two shallow searches that disagree about the engine's own move say nothing against the player.
        boolean firstChoice = playedRank != null && playedRank == 1;
        return new Eval(
                tier,
                used == null ? null : QuickSearch.NODES,
                worth.cp(),
                worth.mate(),
                bestMove(used),
                worth.winPercent(),
                loss == null || firstChoice ? null : WinPercent.judgement(loss),
                loss == null ? null : WinPercent.accuracy(loss),
                loss,
                used == null ? null : new Eval.Search(used.depth(), gap(used), used.changes(), playedRank),
                verdict == null ? null : verdict.classes(),
                insights == null ? null : insights.positional(position),
                insights == null ? null : insights.outcome(position, tier, worth, listed, clocks),
                insights == null ? null : insights.endgame(position));
    }

    private @Nullable String bestMove(@Nullable SearchResult used) {
        if (exact != null) {
            return exact.bestMove();
        }
        return used == null ? null : used.best().move();
    }

    private @Nullable Integer rankOf(String uci) {
        if (search == null) {
            return null;
        }
        if (search.best().move().equals(uci)) {
            return 1;
        }
        Line second = search.second();
        return second != null && second.move().equals(uci) ? 2 : null;
    }

    private @Nullable Double gap(SearchResult search) {
        Line second = search.second();
        return second == null ? null : WinPercent.shortfall(forMover(search.best()), forMover(second));
    }

    private double forMover(Line line) {
        return Worth.of(line, Color.WHITE, scale).winPercent();
    }
}
