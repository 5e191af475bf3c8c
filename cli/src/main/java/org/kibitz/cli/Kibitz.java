package org.kibitz.cli;

import org.kibitz.cli.analyse.AnalyseCommand;
import org.kibitz.cli.analyse.PositionCommand;
import org.kibitz.cli.bench.BenchCommand;
import org.kibitz.cli.server.DemoCommand;
import org.kibitz.cli.server.RunCommand;
import org.kibitz.training.classifier.TrainClassifier;
import org.kibitz.training.classifier.ScoreClassifier;
import org.kibitz.training.timing.TrainTiming;
import org.kibitz.training.timing.ScoreTiming;
import org.kibitz.training.rating.TrainRating;
import org.kibitz.training.rating.ScoreRating;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import io.quarkus.runtime.annotations.QuarkusMain;

/** The {@code kibitz} command. Quarkus starts only for the commands that run the services. */
@QuarkusMain
@Command(
        name = "kibitz",
        description = "Live chess analytics: evaluation, think times and running Elo after every move.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Kibitz.Version.class,
        usageHelpWidth = 100,
        subcommands = {
            DemoCommand.class,
            RunCommand.class,
            AnalyseCommand.class,
            PositionCommand.class,
            Kibitz.Train.class,
            Kibitz.ScoreModels.class,
            BenchCommand.class
        })
public final class Kibitz {
    private Kibitz() {}

    @Command(
            name = "train",
            description = "Train a model.",
            subcommands = {TrainClassifier.class, TrainTiming.class, TrainRating.class})
    static final class Train {}

    @Command(
            name = "score",
            description = "Score a model on the test files, beside its baseline.",
            subcommands = {ScoreClassifier.class, ScoreTiming.class, ScoreRating.class})
    static final class ScoreModels {}

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"kibitz " + Kibitz.class.getPackage().getImplementationVersion()};
        }
    }

    public static void main(String... args) {
        Console.logWarningsOnly();
        System.exit(new CommandLine(new Kibitz())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Failures::usage)
                .setExecutionExceptionHandler(Failures::execution)
                .execute(args));
    }
}
