package org.kibitz.eval;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.eval.engine.Searcher;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Listed;
import org.kibitz.events.Mode;

/**
 * Puts an eval on each move. It keeps no state, so a move's eval is the same in any batch, and any thread may call it.
 *
 * <p>The {@code submit} methods queue the searches, run the classifier on the caller's thread, and return without waiting
 * for the engines; keep two or more batches open and the engines never idle. A result may complete on an engine's thread,
 * so chain nothing slow to it. Cancelling it withdraws its searches, and it fails if the searcher closes first.
 */
public final class Evaluator {
    private final @Nullable Searcher searcher;
    private final @Nullable Classifier classifier;
    private final EngineScale scale;
    private final @Nullable Insights insights;

    private Evaluator(
            @Nullable Searcher searcher,
            @Nullable Classifier classifier,
            EngineScale scale,
            @Nullable Insights insights) {
        this.searcher = searcher;
        this.classifier = classifier;
        this.scale = scale;
        this.insights = insights;
    }

    /** With a null searcher every unfinished position gets tier {@code classifier}. The caller closes both. */
    public static Evaluator of(@Nullable Searcher searcher, Classifier classifier) {
        return new Evaluator(searcher, classifier, EngineScale.SAME, null);
    }

    /** For training: evals have no classes, and a failed search fails its batch. */
    public static Evaluator withoutClassifier(Searcher searcher) {
        return new Evaluator(searcher, null, EngineScale.SAME, null);
    }

    /** For an engine that may not be the models' own. */
    public Evaluator scaled(EngineScale newScale) {
        return new Evaluator(searcher, classifier, newScale, insights);
    }

    /** Adds what these models say to each eval. */
    public Evaluator with(Insights newInsights) {
        return new Evaluator(searcher, classifier, scale, newInsights);
    }

    /** One outcome an event, in order. */
    public List<Evaluated> evaluate(List<? extends GameEvent> events) {
        return await(submit(events));
    }

    /** A position with no move to judge. */
    public Eval evaluate(Position position) {
        return await(submit(position));
    }

    /** One eval a position, in order. */
    public List<Eval> evaluateAll(List<Position> positions) {
        Batch batch = new Batch(scale, insights);
        List<Assessment> all = positions.stream().map(batch::add).toList();
        return await(run(
                batch,
                null,
                () -> all.stream().map(each -> each.alone(null, null)).toList()));
    }

    /** As backfill, whatever the events' mode: it waits for the engines as long as they take. */
    public CompletableFuture<List<Evaluated>> submit(List<? extends GameEvent> events) {
        Batch batch = new Batch(scale, insights);
        return run(batch, null, outcomes(batch, events));
    }

    /** As backfill. */
    public CompletableFuture<Eval> submit(Position position) {
        Batch batch = new Batch(scale, insights);
        Assessment assessment = batch.add(position);
        return run(batch, null, () -> assessment.alone(null, null));
    }

    /** A position between these players on these clocks, as backfill. */
    public CompletableFuture<Examined> examine(Position position, @Nullable Listed listed, @Nullable Clocks clocks) {
        Batch batch = new Batch(scale, insights);
        Assessment assessment = batch.add(position);
        return run(batch, null, () -> new Examined(assessment.alone(listed, clocks), assessment.search));
    }

    /**
     * Ahead of all backfill. Moves whose searches have not ended within {@code patience} get the classifier; with zero or
     * less the engines are not asked.
     */
    public CompletableFuture<List<Evaluated>> submitLive(List<? extends GameEvent> events, Duration patience) {
        Batch batch = new Batch(scale, insights);
        return run(batch, patience, outcomes(batch, events));
    }

    private static Supplier<List<Evaluated>> outcomes(Batch batch, List<? extends GameEvent> events) {
        List<Supplier<Evaluated>> outcomes = events.stream().map(batch::add).toList();
        return () -> outcomes.stream().map(Supplier::get).toList();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The clean-up has no result.
    private <T> CompletableFuture<T> run(Batch batch, @Nullable Duration patience, Supplier<T> answer) {
        CompletableFuture<Void> searched;
        try {
            searched = search(batch, patience);
            if (classifier != null) {
                batch.classify(classifier);
            }
        } catch (RuntimeException e) {
            batch.withdraw();
            throw e;
        }
        CompletableFuture<T> result = searched.thenApply(ended -> {
            batch.collect();
            return answer.get();
        });
        result.whenComplete((value, failure) -> batch.withdraw());
        return result;
    }

    private CompletableFuture<Void> search(Batch batch, @Nullable Duration patience) {
        if (searcher == null || (patience != null && patience.toMillis() <= 0)) {
            return CompletableFuture.completedFuture(null);
        }
        return patience == null
                ? batch.search(searcher, Mode.BACKFILL)
                : batch.search(searcher, Mode.LIVE).completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
