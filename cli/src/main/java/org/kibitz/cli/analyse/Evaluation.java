package org.kibitz.cli.analyse;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.NetworkClassifier;
import org.kibitz.eval.engine.EnginePool;
import org.kibitz.models.ModelFiles;

/** The eval service's logic with its engines and its classifier, for commands that need no broker. */
final class Evaluation implements AutoCloseable {
    private final NetworkClassifier classifier;
    private final @Nullable EnginePool pool;

    Evaluation(Optional<Path> engine, ModelFiles models) {
        classifier = NetworkClassifier.load(models);
        pool = engine.map(EnginePool::start).orElse(null);
    }

    Evaluator evaluator() {
        return Evaluator.of(pool, classifier);
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.close();
        }
        classifier.close();
    }
}
