package org.kibitz.training.endgame;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.kibitz.models.endgame.Endgames;
import org.kibitz.training.ScoreOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code kibitz score endgame}. */
@Command(
        name = "endgame",
        mixinStandardHelpOptions = true,
        description = "Play the endgame networks out from every won position. It needs no games.")
@SuppressWarnings("NullAway.Init")
public final class ScoreEndgame implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Override
    public Integer call() {
        Endgames endgames = Endgames.load(options.models());
        EndgameReport report = new EndgameReport(endgames);
        PrintWriter out = spec.commandLine().getOut();
        out.println("Endgame networks against the tables");
        out.println();
        out.print(report);
        out.flush();
        return 0;
    }
}
