package org.kibitz.eval;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.eval.engine.EngineException;
import org.kibitz.eval.engine.QuickSearch;
import org.kibitz.eval.engine.SearchResult;
import org.kibitz.eval.engine.SearchResult.Line;
import org.kibitz.eval.engine.SearchResult.Unit;
import org.kibitz.events.Eval;
import org.kibitz.events.Eval.Tier;

/** What the rules, the engine and the classifier say of one position. Its {@link Batch} fills it in. */
final class Assessment {
    final Position position;
    final boolean finished;

    @Nullable
    CompletableFuture<SearchResult> request;

    @Nullable
    SearchResult search;

    Classifier.@Nullable Verdict verdict;

    /** A position's worth at one tier, from White's view. */
    private record Worth(
            Tier tier, @Nullable Integer cp, @Nullable Integer mate, double winPercent) {}

    Assessment(Position position) {
        this.position = position;
        this.finished = position.isInsufficientMaterial() || position.isCheckmate() || position.isStalemate();
    }

    /** The position by itself, with no move to judge. */
    Eval alone() {
        return eval(worth(search != null), null, null);
    }

    /** The position and the move that led to it. If the engine's score of either side is missing, neither is used. */
    Eval after(Assessment before, String uci) {
        boolean byEngine = !needsClassifier() && !before.needsClassifier();
        Worth now = worth(byEngine);
        double was = before.worth(byEngine).winPercent();
        double loss = before.position.turn() == Color.WHITE
                ? WinPercent.shortfall(was, now.winPercent())
                : WinPercent.shortfall(now.winPercent(), was);
        return eval(now, loss, before.rankOf(uci));
    }

    private boolean needsClassifier() {
        return !finished && search == null;
    }

    private Worth worth(boolean byEngine) {
        boolean white = position.turn() == Color.WHITE;
        if (finished) {
            return position.isCheckmate()
                    ? new Worth(Tier.EXACT, null, 0, white ? 0 : 100)
                    : new Worth(Tier.EXACT, 0, null, 50);
        }
        if (byEngine && search != null) {
            Line best = search.best();
            int score = white ? best.moverScore() : -best.moverScore();
            double winPercent = WinPercent.of(best.unit(), score);
            return best.unit() == Unit.MATE
                    ? new Worth(Tier.QUICK, null, score, winPercent)
                    : new Worth(Tier.QUICK, score, null, winPercent);
        }
        if (verdict == null) {
            throw new EngineException("There is neither a search nor a classifier for " + position + ".");
        }
        return new Worth(Tier.CLASSIFIER, verdict.cp(), null, WinPercent.ofCentipawns(verdict.cp()));
    }

    private Eval eval(Worth worth, @Nullable Double loss, @Nullable Integer playedRank) {
        SearchResult used = worth.tier() == Tier.QUICK ? search : null;
        return new Eval(
                worth.tier(),
                used == null ? null : QuickSearch.NODES,
                worth.cp(),
                worth.mate(),
                used == null ? null : used.best().move(),
                worth.winPercent(),
                loss == null ? null : WinPercent.judgement(loss),
                loss == null ? null : WinPercent.accuracy(loss),
                loss,
                used == null ? null : new Eval.Search(used.depth(), gap(used), used.changes(), playedRank),
                verdict == null ? null : verdict.classes());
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

    private static @Nullable Double gap(SearchResult search) {
        Line best = search.best();
        Line second = search.second();
        return second == null
                ? null
                : WinPercent.shortfall(
                        WinPercent.of(best.unit(), best.moverScore()),
                        WinPercent.of(second.unit(), second.moverScore()));
    }
}
