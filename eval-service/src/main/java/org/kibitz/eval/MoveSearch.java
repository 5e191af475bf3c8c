package org.kibitz.eval;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchLimits;
import org.kibitz.engine.SearchResult;
import org.kibitz.eval.EvalRequest.Node;
import org.kibitz.eval.MoveScores.Scored;

/**
 * The searches for one eval: the probes that the models read, then level after level of its {@link Effort} while the scores are in doubt. Each level is started from the engines' threads, and any thread may ask what it has found so far.
 */
final class MoveSearch {
    private static final double MISTAKE = 10;

    private final EvalRequest request;
    private final Effort effort;
    private final List<SearchLimits> levels;
    private final SearchBatch batch;
    private final EngineScale scale;
    private volatile Progress progress = new Progress(null, null, false);

    /**
     * @param deepest of the last level that ended for both positions
     * @param confirmed whether that was the last level, which alone can blame the move
     */
    record Progress(@Nullable MoveScores probes, @Nullable MoveScores deepest, boolean confirmed) {}

    /** With no levels it only probes. */
    MoveSearch(EvalRequest request, Effort effort, List<SearchLimits> levels, SearchBatch batch, EngineScale scale) {
        this.request = request;
        this.effort = effort;
        this.levels = levels;
        this.batch = batch;
        this.scale = scale;
    }

    Progress progress() {
        return progress;
    }

    /** Completes once no more searches are needed, and fails with the first that does. */
    CompletableFuture<Void> start() {
        Node before = request.before();
        CompletableFuture<Scored> after = probe(request.after());
        return both(before == null ? null : probe(before), after).thenCompose(probes -> {
            progress = new Progress(probes, null, false);
            return levels.isEmpty() ? CompletableFuture.completedFuture(null) : search(0);
        });
    }

    private CompletableFuture<Void> search(int level) {
        Node before = request.before();
        SearchLimits limits = levels.get(level);
        CompletableFuture<Scored> after = score(request.after(), limits);
        return both(before == null ? null : score(before, limits), after).thenCompose(scores -> {
            progress = new Progress(progress.probes(), scores, false);
            if (level + 1 == levels.size()) {
                return confirm(scores, limits);
            }
            return isInDoubt(scores, limits) ? search(level + 1) : CompletableFuture.completedFuture(null);
        });
    }

    /**
     * Before a move is called a mistake or worse, the position after the engine's own choice is searched too. A fast game's
     * searches are too short to gain by that.
     */
    private CompletableFuture<Void> confirm(MoveScores scores, SearchLimits limits) {
        Double loss = scores.loss();
        Node from = request.before();
        Scored before = scores.before();
        SearchResult search = before == null ? null : before.search();
        boolean grave = loss != null && loss >= MISTAKE && effort != Effort.FAST;
        CompletableFuture<MoveScores> checked = from == null || search == null || !grave
                ? CompletableFuture.completedFuture(scores)
                : score(EvalRequests.node(from.root().play(search.best().move())), limits)
                        .thenApply(best -> scores.withAlternative(best.score()));
        return checked.thenAccept(found -> progress = new Progress(progress.probes(), found, true));
    }

    private boolean isInDoubt(MoveScores scores, SearchLimits limits) {
        Double drop = scores.drop();
        Scored before = scores.before();
        // Probes end on a bound too often for that to mean much.
        boolean unsettled =
                !limits.equals(SearchLimits.PROBE) && !scores.after().isSettled();
        return unsettled
                || scores.after().hasUnprovenMate()
                || (before != null && before.hasUnprovenMate())
                || (drop != null && drop >= effort.suspectLoss)
                || scores.rise() >= effort.suspectGain;
    }

    /** As the models were trained: blind to repetitions and to draws that can be claimed. */
    private CompletableFuture<Scored> probe(Node node) {
        SolvedPosition exact = node.exact();
        return exact == null
                ? ask(Search.probe(node.position()))
                : CompletableFuture.completedFuture(new Scored(exact.score(), null));
    }

    private CompletableFuture<Scored> score(Node node, SearchLimits limits) {
        WhiteScore known = node.known();
        return known == null
                ? ask(new Search(node.root(), limits))
                : CompletableFuture.completedFuture(new Scored(known, null));
    }

    private CompletableFuture<Scored> ask(Search search) {
        return batch.request(search)
                .thenApply(result -> new Scored(
                        WhiteScore.of(result.best(), search.root().position().turn(), scale), result));
    }

    private CompletableFuture<MoveScores> both(
            @Nullable CompletableFuture<Scored> before, CompletableFuture<Scored> after) {
        return before == null
                ? after.thenApply(scored -> new MoveScores(request, null, scored, scale))
                : before.thenCombine(after, (first, second) -> new MoveScores(request, first, second, scale));
    }
}
