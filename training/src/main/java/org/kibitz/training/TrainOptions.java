package org.kibitz.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.kibitz.events.Json;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelFiles;
import picocli.CommandLine.Option;

/** The options of every {@code kibitz train} command, as a Picocli mixin. */
public class TrainOptions extends DataOptions {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder of models to write to; use it with --models (default: ${DEFAULT-VALUE}).")
    Path out = Path.of("trained-models");

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all chance (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    public long seed() {
        return seed;
    }

    public Path out() {
        return out;
    }

    /** The models trained so far into the same folder, and the shipped ones for the rest. */
    public ModelFiles models() throws IOException {
        return ModelFiles.in(Files.createDirectories(out));
    }

    /** Creates the folder for one model's files. */
    public Path folder(String model) throws IOException {
        return Files.createDirectories(out.resolve(model));
    }

    public void write(ModelCard card) throws IOException {
        String json = Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsString(card);
        Files.writeString(folder(card.name()).resolve(ModelCard.FILE), json + "\n");
    }
}
