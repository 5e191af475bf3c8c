package org.kibitz.eval.shell;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.DeepEngine;
import org.kibitz.engine.EnginePool;
import org.kibitz.eval.Evaluation;
import org.kibitz.eval.deep.Budgets;
import org.kibitz.eval.deep.DeepAnalyser;
import org.kibitz.eval.deep.Refiner;
import org.kibitz.eval.deep.Review;
import org.kibitz.eval.deep.Reviewer;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Publisher;

/** Runs deep analysis and the review on the cores that the quick searches leave idle, and writes {@code kibitz.deep-evals}. */
@Singleton
class DeepService {
    private static final System.Logger LOG = System.getLogger(DeepService.class.getName());

    /** The review's longest search has 16 times the nodes of its first. */
    private static final long MOST_REVIEW_NODES = DeepAnalyser.MAX_NODES / 20;

    private final Publisher publisher;
    private final @Nullable Refiner refiner;
    private final @Nullable Reviewer reviewer;

    DeepService(
            EvalSettings settings,
            ReviewSettings review,
            Evaluation evaluation,
            Publisher publisher,
            PinTopic pins,
            ReviewTopic requests,
            MeterRegistry metrics) {
        this.publisher = publisher;
        Budgets budgets = budgets(settings.deep());
        long reviewNodes = DeepAnalyser.checked(review.nodes(), MOST_REVIEW_NODES, "kibitz.review.nodes");
        if (!settings.deep().enabled() || evaluation.pool().isEmpty()) {
            refiner = null;
            reviewer = null;
            return;
        }
        Refiner started =
                Refiner.start(analysts(settings.deep(), evaluation), evaluation.insights(), budgets, this::publish);
        refiner = started;
        pins.follow(started::pin);
        FunctionCounter.builder(
                        "kibitz.eval.deep.steps", started, each -> each.status().finished())
                .tag("end", "finished")
                .register(metrics);
        FunctionCounter.builder(
                        "kibitz.eval.deep.steps", started, each -> each.status().dropped())
                .tag("end", "dropped")
                .register(metrics);
        if (!review.enabled()) {
            reviewer = null;
            return;
        }
        reviewer = Reviewer.start(
                new Review(reviewAnalysts(review, evaluation, started), evaluation.insights(), reviewNodes),
                this::publish);
        requests.follow(reviewer::accept);
        FunctionCounter.builder(
                        "kibitz.eval.review.moves",
                        reviewer,
                        each -> each.status().finished())
                .tag("end", "finished")
                .register(metrics);
        FunctionCounter.builder(
                        "kibitz.eval.review.moves",
                        reviewer,
                        each -> each.status().failed())
                .tag("end", "failed")
                .register(metrics);
    }

    /** Empty if it is turned off, or there is no engine. */
    Optional<Refiner> refiner() {
        return Optional.ofNullable(refiner);
    }

    /** Empty if it or deep analysis is turned off, or there is no engine. */
    Optional<Reviewer> reviewer() {
        return Optional.ofNullable(reviewer);
    }

    void published(GameEvent event) {
        if (refiner != null) {
            refiner.accept(event);
        }
    }

    @PreDestroy
    void close() {
        refiner().ifPresent(Refiner::close);
        reviewer().ifPresent(Reviewer::close);
    }

    private static Budgets budgets(EvalSettings.Deep deep) {
        if (deep.maxAge().isNegative()) {
            throw new IllegalArgumentException("kibitz.eval.deep.max-age cannot be negative.");
        }
        return new Budgets(
                DeepAnalyser.checked(deep.nodes(), DeepAnalyser.MAX_NODES, "kibitz.eval.deep.nodes"),
                DeepAnalyser.checked(deep.pinnedNodes(), DeepAnalyser.MAX_NODES, "kibitz.eval.deep.pinned-nodes"),
                deep.maxAge());
    }

    /** The first runs while one quick engine is idle, the second while two are, and so on. */
    private static List<DeepAnalyser> analysts(EvalSettings.Deep deep, Evaluation evaluation) {
        EnginePool pool = evaluation.pool().orElseThrow();
        Path program = evaluation.program().orElseThrow();
        return IntStream.range(0, count(deep.engines(), pool, "kibitz.eval.deep.engines"))
                .mapToObj(index ->
                        new DeepAnalyser(DeepEngine.yielding(program, () -> pool.idle() > index), evaluation.scale()))
                .toList();
    }

    /** Each runs only on a core that neither a quick search nor the deep analysis of a live game wants. */
    private static List<DeepAnalyser> reviewAnalysts(ReviewSettings review, Evaluation evaluation, Refiner live) {
        EnginePool pool = evaluation.pool().orElseThrow();
        Path program = evaluation.program().orElseThrow();
        IntSupplier spareCores =
                () -> pool.queued(Mode.LIVE) + pool.queued(Mode.BACKFILL) > 0 ? 0 : pool.idle() - live.busy();
        return IntStream.range(0, count(review.engines(), pool, "kibitz.review.engines"))
                .mapToObj(index -> new DeepAnalyser(
                        DeepEngine.yieldingAndCleared(program, () -> spareCores.getAsInt() > index),
                        evaluation.scale()))
                .toList();
    }

    private static int count(OptionalInt given, EnginePool pool, String setting) {
        int count = given.orElse(Math.max(1, pool.size() / 2));
        if (count < 1 || count > pool.size()) {
            throw new IllegalArgumentException(setting + " must be from 1 to the number of quick engines, "
                    + pool.size() + ", not " + count + ".");
        }
        return count;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The next step, or a repeated request, replaces a lost result.
    private void publish(DeepEval result) {
        publisher.send(Topic.DEEP_EVALS, result).exceptionally(failure -> {
            LOG.log(Level.WARNING, "A deep result of game " + result.gameId() + " was not published: " + failure);
            return null;
        });
    }
}
