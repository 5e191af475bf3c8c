package org.kibitz.training.boost;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.Probe;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Option;

/** The engine's quick evals for a game, or none. */
public final class Labeller implements Closeable {
    private final @Nullable Labels labels;

    /** The choice of engine, as a Picocli mixin. */
    public static final class Options {
        @Option(
                names = "--engine",
                paramLabel = "PATH|none",
                description = "The engine that labels games (default: the Stockfish found).")
        String engine = "auto";

        public Labeller open() throws IOException {
            return new Labeller(engine.equals("none") ? null : Labels.open(engine));
        }
    }

    private Labeller(@Nullable Labels labels) {
        this.labels = labels;
    }

    /** Null with no engine. */
    public @Nullable Labels labels() {
        return labels;
    }

    public boolean hasEngine() {
        return labels != null;
    }

    /** With no engine, the line as it is. */
    public Line label(Line line) {
        return labels == null
                ? line
                : new Line(line.tags(), Line.of(labels.label(line.moves())).moves());
    }

    public @Nullable String engineName() {
        return labels == null ? null : labels.engineName();
    }

    public @Nullable Integer nodeBudget() {
        return labels == null ? null : Probe.NODES;
    }

    @Override
    public void close() throws IOException {
        if (labels != null) {
            labels.close();
        }
    }
}
