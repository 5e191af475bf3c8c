package org.kibitz.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kibitz.cli.engine.StockfishInstaller;
import org.kibitz.engine.Engines;
import org.kibitz.eval.Effort;
import org.kibitz.models.ModelFiles;
import picocli.CommandLine.Option;

/** The engine and the models that a command analyses with, as a Picocli mixin. */
public final class AnalysisOptions {
    @Option(
            names = "--engine",
            paramLabel = "PATH|none",
            description = "The UCI engine, or none for the classifier alone (default: the Stockfish found).")
    String engine = Engines.AUTO;

    @Option(
            names = "--models",
            paramLabel = "DIR",
            description = "Use the models that 'kibitz train' wrote to this folder, not the shipped ones.")
    @Nullable
    Path models;

    @Option(
            names = "--effort",
            paramLabel = "FACTOR",
            description = "Multiply the engine's nodes for each move, by 0.1 to 100 (default: 1).")
    @Nullable
    Double effort;

    /** @throws IllegalArgumentException if it is out of range */
    public double effort() {
        return effort == null ? 1 : Effort.checked(effort, "--effort");
    }

    /** The engine, if there is one. Says how to install Stockfish if it was wanted and not found. */
    public Optional<Path> findEngine() {
        return explained(Engines.find(engine));
    }

    public ModelFiles models() {
        return ModelFiles.of(Optional.ofNullable(models));
    }

    /** The same choices as the services' settings. Gets Stockfish first if it is wanted and missing. */
    public Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>();
        if (effort != null) {
            settings.put("kibitz.eval.effort", String.valueOf(effort()));
        }
        if (models != null) {
            ModelFiles.in(models);
            settings.put("kibitz.models.dir", models.toAbsolutePath().toString());
        }
        Optional<Path> program = explained(StockfishInstaller.findOrInstall(engine, Console::say));
        settings.put("kibitz.eval.engine", program.map(Path::toString).orElse(Engines.NONE));
        return settings;
    }

    private Optional<Path> explained(Optional<Path> program) {
        if (program.isEmpty() && engine.equals(Engines.AUTO)) {
            Console.say(Engines.NOT_FOUND);
        }
        return program;
    }
}
