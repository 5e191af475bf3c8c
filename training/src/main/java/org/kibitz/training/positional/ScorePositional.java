package org.kibitz.training.positional;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.Callable;
import org.kibitz.models.positional.PositionalModel;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code kibitz score positional}. */
@Command(
        name = "positional",
        mixinStandardHelpOptions = true,
        description = "Score the positional model on level positions of unseen events, beside the engine's sign.")
@SuppressWarnings("NullAway.Init")
public final class ScorePositional implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Override
    public Integer call() throws IOException {
        PositionalModel model = PositionalModel.load(options.models());
        List<Level> levels = Level.read(
                options.file(Level.TEST), Level.SERVED_CP, spec.commandLine().getErr());
        PrintWriter out = spec.commandLine().getOut();
        out.println("Positional model on " + Level.TEST + ", with 95% intervals by game");
        out.println();
        out.print(new PositionalReport(model, levels).table());
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long started = threads.getCurrentThreadCpuTime();
        levels.forEach(level -> model.assess(level.position()));
        double millis = (threads.getCurrentThreadCpuTime() - started) / 1e6;
        out.println();
        out.println("Speed: " + Table.number(millis / levels.size(), 3)
                + " ms of one thread's processor time a position, with its reasons.");
        out.flush();
        return 0;
    }
}
