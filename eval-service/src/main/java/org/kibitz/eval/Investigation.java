package org.kibitz.eval;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Findings.Scored;
import org.kibitz.eval.Subject.Node;
import org.kibitz.eval.engine.Search;
import org.kibitz.eval.engine.SearchLimits;
import org.kibitz.eval.engine.SearchResult;

/**
 * The searches for one eval: the probes that the models read, then level after level of its {@link Effort} until the
 * scores can be believed. It moves on in the engines' threads, and any thread may ask what it has found so far.
 */
final class Investigation {
    private static final double MISTAKE = 10;

    private final Subject subject;
    private final Effort effort;
    private final List<SearchLimits> levels;
    private final Batch batch;
    private final EngineScale scale;
    private volatile Progress progress = new Progress(null, null, false);

    /**
     * @param deepest of the last level that ended for both positions
     * @param confirmed whether that was the last level, which alone can blame the move
     */
    record Progress(@Nullable Findings probes, @Nullable Findings deepest, boolean confirmed) {}

    /** With no levels it only probes. */
    Investigation(Subject subject, Effort effort, List<SearchLimits> levels, Batch batch, EngineScale scale) {
        this.subject = subject;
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
        Node before = subject.before();
        CompletableFuture<Scored> after = probe(subject.after());
        return both(before == null ? null : probe(before), after).thenCompose(probes -> {
            progress = new Progress(probes, null, false);
            return levels.isEmpty() ? CompletableFuture.completedFuture(null) : search(0);
        });
    }

    private CompletableFuture<Void> search(int level) {
        Node before = subject.before();
        SearchLimits limits = levels.get(level);
        CompletableFuture<Scored> after = score(subject.after(), limits);
        return both(before == null ? null : score(before, limits), after).thenCompose(findings -> {
            progress = new Progress(progress.probes(), findings, false);
            if (level + 1 == levels.size()) {
                return confirm(findings, limits);
            }
            return isInDoubt(findings, limits) ? search(level + 1) : CompletableFuture.completedFuture(null);
        });
    }

    /**
     * Before a move is called a mistake or worse, the move that it is compared with has to stand up too. A fast game's
     * searches are too short to gain by that.
     */
    private CompletableFuture<Void> confirm(Findings findings, SearchLimits limits) {
        Double loss = findings.loss();
        Node from = subject.before();
        Scored before = findings.before();
        SearchResult search = before == null ? null : before.search();
        boolean grave = loss != null && loss >= MISTAKE && effort != Effort.FAST;
        CompletableFuture<Findings> checked = from == null || search == null || !grave
                ? CompletableFuture.completedFuture(findings)
                : score(Subjects.node(from.root().play(search.best().move())), limits)
                        .thenApply(best -> findings.withAlternative(best.worth()));
        return checked.thenAccept(found -> progress = new Progress(progress.probes(), found, true));
    }

    private boolean isInDoubt(Findings findings, SearchLimits limits) {
        Double drop = findings.drop();
        Scored before = findings.before();
        // Probes end on a bound too often for that to mean much.
        boolean unsettled =
                !limits.equals(SearchLimits.PROBE) && !findings.after().isSettled();
        return unsettled
                || findings.after().hasUnprovenMate()
                || (before != null && before.hasUnprovenMate())
                || (drop != null && drop >= effort.suspectLoss)
                || findings.rise() >= effort.suspectGain;
    }

    /** As the models were trained: blind to repetitions and to draws that can be claimed. */
    private CompletableFuture<Scored> probe(Node node) {
        Exact exact = node.exact();
        return exact == null
                ? ask(Search.probe(node.position()))
                : CompletableFuture.completedFuture(new Scored(exact.worth(), null));
    }

    private CompletableFuture<Scored> score(Node node, SearchLimits limits) {
        Worth known = node.known();
        return known == null
                ? ask(new Search(node.root(), limits))
                : CompletableFuture.completedFuture(new Scored(known, null));
    }

    private CompletableFuture<Scored> ask(Search search) {
        return batch.request(search)
                .thenApply(result -> new Scored(
                        Worth.of(result.best(), search.root().position().turn(), scale), result));
    }

    private CompletableFuture<Findings> both(
            @Nullable CompletableFuture<Scored> before, CompletableFuture<Scored> after) {
        return before == null
                ? after.thenApply(scored -> new Findings(subject, null, scored, scale))
                : before.thenCombine(after, (first, second) -> new Findings(subject, first, second, scale));
    }
}
