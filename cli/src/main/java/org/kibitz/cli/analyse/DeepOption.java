package org.kibitz.cli.analyse;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Evaluation;
import org.kibitz.eval.deep.DeepAnalyser;
import org.kibitz.eval.deep.Review;
import picocli.CommandLine.Option;

/** {@code --deep}, as a Picocli mixin. */
final class DeepOption {
    @Option(
            names = "--deep",
            paramLabel = "NODES",
            description = "Also search each position with so many nodes, for three lines and a deep judgement."
                    + " 100000 takes a fifth of a second a core.")
    @Nullable
    Long nodes;

    /** Refuses the option before any work is done. */
    void check(Optional<Path> engine) {
        if (nodes != null) {
            DeepAnalyser.checked(nodes, DeepAnalyser.MAX_NODES, "--deep");
            if (engine.isEmpty()) {
                throw new IllegalArgumentException("--deep needs an engine.");
            }
        }
    }

    /** Null if it was not given. */
    @Nullable
    Review start(Evaluation evaluation) {
        return nodes == null
                ? null
                : Review.start(
                        evaluation.program().orElseThrow(), evaluation.scale(), evaluation.positionModels(), nodes);
    }
}
