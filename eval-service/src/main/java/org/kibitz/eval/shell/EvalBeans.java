package org.kibitz.eval.shell;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.Engines;
import org.kibitz.eval.Effort;
import org.kibitz.eval.Evaluation;
import org.kibitz.events.Mode;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.KafkaMessages;
import org.kibitz.messaging.ModelSettings;
import org.kibitz.models.ModelFiles;

/** The engines, the models and the sender that the lanes and the routes share. */
@Singleton
class EvalBeans {
    private static final System.Logger LOG = System.getLogger(EvalBeans.class.getName());

    @Produces
    @Singleton
    Evaluation evaluation(EvalSettings settings, ModelSettings models, MeterRegistry metrics) {
        Optional<Path> program = Engines.find(settings.engine());
        if (program.isEmpty() && settings.engine().equals(Engines.AUTO)) {
            LOG.log(Level.WARNING, Engines.NOT_FOUND);
        }
        double effort = Effort.checked(settings.effort(), "kibitz.eval.effort");
        int count = settings.engines().orElse(Runtime.getRuntime().availableProcessors());
        Evaluation evaluation = Evaluation.start(
                program,
                path -> EnginePool.yielding(path, count, settings.cacheSize()),
                ModelFiles.of(models.dir()),
                effort);
        evaluation.pool().ifPresent(pool -> measure(pool, metrics));
        return evaluation;
    }

    /** The buffer holds more than the lanes can have open, with a preview for each live move. */
    @Produces
    @Singleton
    ResultSender sender(
            @Channel("eval-results") @OnOverflow(value = OnOverflow.Strategy.BUFFER, bufferSize = 32_768)
                    Emitter<byte[]> results,
            Cluster cluster,
            MeterRegistry metrics) {
        return new ResultSender(cluster.names(), record -> KafkaMessages.send(results, record), metrics);
    }

    void close(@Disposes Evaluation evaluation) {
        evaluation.close();
    }

    private static void measure(EnginePool engines, MeterRegistry metrics) {
        FunctionCounter.builder("kibitz.eval.searches", engines, EnginePool::searches)
                .register(metrics);
        FunctionCounter.builder("kibitz.eval.cache.hits", engines, EnginePool::cacheHits)
                .register(metrics);
        FunctionCounter.builder("kibitz.eval.engine.restarts", engines, EnginePool::restarts)
                .register(metrics);
        for (Mode mode : Mode.values()) {
            Gauge.builder("kibitz.eval.queued.positions", () -> engines.queued(mode))
                    .tag("lane", LaneMetrics.label(mode))
                    .register(metrics);
        }
    }
}
