package org.kibitz.eval;

import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.EnginePool;
import org.kibitz.models.ModelFiles;

/** The evaluator with its engines and its models, as the service and the commands run it. In the service it is a bean. */
public final class Evaluation implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Evaluation.class.getName());

    private final @Nullable Path program;
    private final @Nullable EnginePool pool;
    private final NetworkClassifier classifier;
    private final PositionModels positionModels;
    private final EngineScale scale;
    private final double effort;

    private Evaluation(@Nullable Path program, @Nullable EnginePool pool, ModelFiles models, double effort) {
        this.effort = effort;
        this.program = program;
        this.pool = pool;
        this.scale = pool == null ? EngineScale.SAME : EngineScale.of(pool.engineName(), models);
        this.positionModels = PositionModels.load(models);
        this.classifier = NetworkClassifier.load(models);
        if (scale.warning() != null) {
            LOG.log(Level.WARNING, scale.warning());
        }
    }

    /** With one engine a core, if there is a program. */
    public static Evaluation start(Optional<Path> program, ModelFiles models, double effort) {
        return start(program, EnginePool::start, models, effort);
    }

    /**
     * Returns once the engines and the classifier have answered.
     *
     * @param effort as for {@link Evaluator#withEffort}
     */
    public static Evaluation start(
            Optional<Path> program, Function<Path, EnginePool> starter, ModelFiles models, double effort) {
        Optional<EnginePool> pool = program.map(starter);
        try {
            return new Evaluation(program.orElse(null), pool.orElse(null), models, effort);
        } catch (RuntimeException e) {
            pool.ifPresent(EnginePool::close);
            throw e;
        }
    }

    public Evaluator evaluator() {
        return Evaluator.of(pool, classifier).scaled(scale).with(positionModels).withEffort(effort);
    }

    /** The quick searches; empty with no engine. */
    public Optional<EnginePool> pool() {
        return Optional.ofNullable(pool);
    }

    public Optional<Path> program() {
        return Optional.ofNullable(program);
    }

    public Classifier classifier() {
        return classifier;
    }

    public PositionModels positionModels() {
        return positionModels;
    }

    public EngineScale scale() {
        return scale;
    }

    @Override
    public void close() {
        pool().ifPresent(EnginePool::close);
    }
}
