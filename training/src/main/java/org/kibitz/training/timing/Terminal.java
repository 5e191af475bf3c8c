package org.kibitz.training.timing;

import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command's two outputs and its complaints about options, as a Picocli mixin. */
@Command
public final class Terminal {
    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    public void atLeast(int least, double value, String option) {
        if (Double.isNaN(value) || value < least) {
            throw misuse(option + " must be at least " + least + ".");
        }
    }

    public ParameterException misuse(String cause) {
        return new ParameterException(spec.commandLine(), cause);
    }

    public void result(Object text) throws IOException {
        write(text + "\n");
    }

    /** Writes results as they are. A reader that has gone, or a full disk, ends the command. */
    public void write(CharSequence text) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        out.append(text);
        if (out.checkError() || System.out.checkError()) {
            throw new IOException("Standard output was closed or is full, so the results are not whole.");
        }
    }

    public void progress(String text) {
        spec.commandLine().getErr().println(text);
        spec.commandLine().getErr().flush();
    }
}
