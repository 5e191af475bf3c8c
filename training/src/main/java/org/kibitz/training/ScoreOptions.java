package org.kibitz.training;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kibitz.models.ModelFiles;
import picocli.CommandLine.Option;

/** The options of every {@code kibitz score} command, as a Picocli mixin. */
public class ScoreOptions extends DataOptions {
    @Option(
            names = "--models",
            paramLabel = "DIR",
            description = "Score the models in this folder, not the shipped ones.")
    @Nullable
    Path models;

    public ModelFiles models() {
        return ModelFiles.of(Optional.ofNullable(models));
    }
}
