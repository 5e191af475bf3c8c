package org.kibitz.eval.shell;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Evaluation;
import org.kibitz.eval.deep.Analyst;
import org.kibitz.eval.deep.Budgets;
import org.kibitz.eval.deep.Refiner;
import org.kibitz.eval.engine.DeepEngine;
import org.kibitz.eval.engine.EnginePool;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Publisher;

/** Runs deep analysis on the cores that the quick searches leave idle, and writes {@code kibitz.deep-evals}. */
@Singleton
class DeepService {
    private static final System.Logger LOG = System.getLogger(DeepService.class.getName());

    private final Publisher publisher;
    private final @Nullable Refiner refiner;

    DeepService(
            EvalSettings settings, Evaluation evaluation, Publisher publisher, PinTopic pins, MeterRegistry metrics) {
        this.publisher = publisher;
        Budgets budgets = budgets(settings.deep());
        if (!settings.deep().enabled() || evaluation.pool().isEmpty()) {
            refiner = null;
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
    }

    /** Empty if it is turned off, or there is no engine. */
    Optional<Refiner> refiner() {
        return Optional.ofNullable(refiner);
    }

    void published(GameEvent event) {
        if (refiner != null) {
            refiner.accept(event);
        }
    }

    @PreDestroy
    void close() {
        refiner().ifPresent(Refiner::close);
    }

    private static Budgets budgets(EvalSettings.Deep deep) {
        if (deep.maxAge().isNegative()) {
            throw new IllegalArgumentException("kibitz.eval.deep.max-age cannot be negative.");
        }
        return new Budgets(
                Analyst.checked(deep.nodes(), Analyst.MAX_NODES, "kibitz.eval.deep.nodes"),
                Analyst.checked(deep.pinnedNodes(), Analyst.MAX_NODES, "kibitz.eval.deep.pinned-nodes"),
                deep.maxAge());
    }

    /** The first runs while one quick engine is idle, the second while two are, and so on. */
    private static List<Analyst> analysts(EvalSettings.Deep deep, Evaluation evaluation) {
        EnginePool pool = evaluation.pool().orElseThrow();
        Path program = evaluation.program().orElseThrow();
        int count = deep.engines().orElse(Math.max(1, pool.size() / 2));
        if (count < 1 || count > pool.size()) {
            throw new IllegalArgumentException(
                    "kibitz.eval.deep.engines must be from 1 to the number of quick engines, " + pool.size() + ", not "
                            + count + ".");
        }
        return IntStream.range(0, count)
                .mapToObj(index ->
                        new Analyst(DeepEngine.yielding(program, () -> pool.idle() > index), evaluation.scale()))
                .toList();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a deep result, and the next step replaces it.
    private void publish(DeepEval result) {
        publisher.send(Topic.DEEP_EVALS, result).exceptionally(failure -> {
            LOG.log(Level.WARNING, "A deep result of game " + result.gameId() + " was not published: " + failure);
            return null;
        });
    }
}
