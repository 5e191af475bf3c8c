package org.kibitz.training.boost;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that works through games, with the engine at hand. */
public abstract class Job implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    @Mixin
    private Labeller.Options engine = new Labeller.Options();

    @Override
    public final Integer call() throws IOException {
        check();
        try (Labeller labeller = engine.open()) {
            run(labeller);
        }
        return 0;
    }

    /** Refuses bad options before any work is done. */
    protected abstract void check() throws IOException;

    protected abstract void run(Labeller labeller) throws IOException;

    protected final void atLeast(int least, int value, String option) {
        if (value < least) {
            throw new ParameterException(spec.commandLine(), option + " must be at least " + least + ".");
        }
    }

    protected final void result(Object text) {
        print(spec.commandLine().getOut(), text);
    }

    protected final void progress(String text) {
        print(spec.commandLine().getErr(), text);
    }

    private static void print(PrintWriter writer, Object text) {
        writer.println(text);
        writer.flush();
    }
}
