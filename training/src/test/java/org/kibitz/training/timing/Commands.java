package org.kibitz.training.timing;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** Runs a command in this process. What it throws is passed on. */
public final class Commands {
    public record Ran(int status, String out, String err) {}

    private Commands() {}

    public static Ran run(Callable<Integer> command, Object... words) throws Exception {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        new CommandLine(command)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .parseArgs(Arrays.stream(words).map(String::valueOf).toArray(String[]::new));
        int status = command.call();
        return new Ran(status, out.toString(), err.toString());
    }
}
