package org.kibitz.training;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where the games for training and scoring lie. */
public class DataOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder of games, laid out as docs/models.md says (default: ${DEFAULT-VALUE}).")
    Path data = Path.of("..", "shared", "data");

    public boolean has(String relative) {
        return Files.exists(data.resolve(relative));
    }

    /** A data file, such as {@code lichess/clocks-train.pgn.zst}. */
    public Path file(String relative) {
        Path file = data.resolve(relative);
        if (!Files.exists(file)) {
            throw new IllegalArgumentException(file + " is missing. Pass --data DIR, laid out as docs/models.md says.");
        }
        return file;
    }
}
