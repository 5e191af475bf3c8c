package org.kibitz.training.outcome;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.kibitz.engine.Engines;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that cannot do without the engine's scores. */
abstract class LabelJob implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    @Option(names = "--engine", paramLabel = "PATH", description = "The UCI engine (default: the Stockfish found).")
    String engine = Engines.AUTO;

    @Override
    public final Integer call() throws IOException {
        check();
        try (Labels labels = Labels.open(engine)) {
            run(labels);
        }
        return 0;
    }

    /** Refuses bad options before any work is done. */
    abstract void check() throws IOException;

    abstract void run(Labels labels) throws IOException;

    final void atLeastOne(int value, String option) {
        if (value < 1) {
            throw new ParameterException(spec.commandLine(), option + " must be at least 1.");
        }
    }

    final void result(Object text) {
        print(spec.commandLine().getOut(), text);
    }

    final void progress(String text) {
        print(spec.commandLine().getErr(), text);
    }

    private static void print(PrintWriter writer, Object text) {
        writer.println(text);
        writer.flush();
    }
}
