package org.kibitz.training.corpus;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.Engines;
import org.kibitz.training.DataOptions;
import picocli.CommandLine.Option;

/** Where a command keeps its shards and checkpoints, as a Picocli mixin. */
public final class CorpusOptions {
    @Option(
            names = "--work",
            paramLabel = "DIR",
            description = "Where to keep shards and checkpoints (default: training in Kibitz's cache folder).")
    @Nullable
    Path work;

    public Path folder() {
        return work != null ? work : Engines.cacheFolder().resolve("training");
    }

    public Corpus corpus(DataOptions data) {
        return new Corpus(data, folder().resolve("corpus"));
    }
}
