package org.kibitz.training.study.positional;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import org.kibitz.models.positional.PositionalFeature;
import org.kibitz.training.DataOptions;
import org.kibitz.training.Table;
import org.kibitz.training.positional.Hits;
import org.kibitz.training.positional.Level;
import org.kibitz.training.study.positional.Trial.Split;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code kibitz study positional}. */
@Command(
        name = "positional",
        mixinStandardHelpOptions = true,
        description = "Repeat Bagadia, Jindal and Mundra's prediction of the winner from level positions.")
@SuppressWarnings("NullAway.Init")
public final class StudyPositional implements Callable<Integer> {
    private static final List<Integer> BANDS_CP = List.of(0, 10, 20, 35, 50, 100);
    /** The paper's forest beats the engine's sign up to here. */
    private static final int PAPERS_CROSSING_CP = 35;

    private static final int FEWEST = 100;

    @Spec
    CommandSpec spec;

    @Mixin
    DataOptions options = new DataOptions();

    @Option(
            names = "--positions",
            paramLabel = "N",
            description = "The most positions in one fit or one test (default: ${DEFAULT-VALUE}).")
    int positions = 15_000;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all chance (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    private record Splits(Split byEvent, Split byPosition) {}

    private record Importance(PositionalFeature trait, double points) {}

    @Override
    public Integer call() throws IOException {
        if (positions < FEWEST) {
            throw new ParameterException(spec.commandLine(), "--positions must be at least " + FEWEST + ".");
        }
        Path trainingFile = options.file(Level.TRAINING);
        Path testFile = options.file(Level.TEST);
        int widest = BANDS_CP.get(BANDS_CP.size() - 1);
        List<Level> training =
                Level.read(trainingFile, widest, spec.commandLine().getErr());
        List<Level> test = Level.read(testFile, widest, spec.commandLine().getErr());
        Splits zero = splits(training, test, 0);
        print(
                "Percent right at a score of exactly 0, from the paper's counts; "
                        + Table.number(zero.byEvent().training().size(), 0) + " positions fitted (the SVM: at most "
                        + Table.number(Learner.SVM_EXAMPLES, 0) + ") and "
                        + Table.number(zero.byEvent().test().size(), 0) + " tested by event",
                learners(zero));
        print("The forest against the engine's sign, as the band widens", bands(training, test));
        print(
                "Points of accuracy that the forest loses when a count is scrambled, at exactly 0."
                        + " The paper finds mobility important",
                importance(zero));
        return 0;
    }

    private Splits splits(List<Level> training, List<Level> test, int bandCp) {
        List<Level> band = Level.within(training, bandCp);
        return new Splits(
                Split.byEvent(band, Level.within(test, bandCp), positions, seed),
                Split.byPosition(band, positions, seed));
    }

    private Table learners(Splits splits) {
        Table table = new Table(
                "Learner",
                "Training",
                "By event",
                "By position",
                "By event, with turn",
                "Paper: training",
                "Paper: test");
        for (Learner learner : Learner.values()) {
            Trial byEvent = new Trial(learner, splits.byEvent(), false, seed);
            table.row(
                    learner.label,
                    byEvent.onTraining().cell(),
                    byEvent.onTest().withMargin(),
                    new Trial(learner, splits.byPosition(), false, seed)
                            .onTest()
                            .cell(),
                    new Trial(learner, splits.byEvent(), true, seed).onTest().cell(),
                    Table.number(learner.papersTraining, 2),
                    Table.number(learner.papersTest, 2));
        }
        return table;
    }

    private Table bands(List<Level> training, List<Level> test) {
        Table table = new Table(
                "Within",
                "Engine's sign",
                "Side to move",
                "By event",
                "By position",
                "By event, with turn",
                "By position, with turn",
                "Paper: better");
        for (int band : BANDS_CP) {
            Splits splits = splits(training, test, band);
            table.row(
                    Table.number(band / 100.0, 2),
                    Hits.of(splits.byEvent().test(), Level::engineFavoursWhite).cell(),
                    Hits.of(splits.byEvent().test(), Level::whiteToMove).cell(),
                    forest(splits.byEvent(), false).onTest().cell(),
                    forest(splits.byPosition(), false).onTest().cell(),
                    forest(splits.byEvent(), true).onTest().cell(),
                    forest(splits.byPosition(), true).onTest().cell(),
                    band <= PAPERS_CROSSING_CP ? "forest" : "engine");
        }
        return table;
    }

    private Table importance(Splits splits) {
        Trial byEvent = forest(splits.byEvent(), false);
        Trial byPosition = forest(splits.byPosition(), false);
        double eventPercent = byEvent.onTest().percent();
        double positionPercent = byPosition.onTest().percent();
        Table table = new Table("Count", "By event", "By position");
        Arrays.stream(PositionalFeature.values())
                .limit(PositionalFeature.PAPERS)
                .map(trait -> new Importance(
                        trait, eventPercent - byEvent.onTestWithout(trait, seed).percent()))
                .sorted(Comparator.comparingDouble(Importance::points).reversed())
                .forEachOrdered(each -> table.row(
                        each.trait().key(),
                        Table.number(each.points(), 1),
                        Table.number(
                                positionPercent
                                        - byPosition
                                                .onTestWithout(each.trait(), seed)
                                                .percent(),
                                1)));
        return table;
    }

    private Trial forest(Split split, boolean withTurn) {
        return new Trial(Learner.FOREST, split, withTurn, seed);
    }

    private void print(String title, Table table) {
        PrintWriter out = spec.commandLine().getOut();
        out.println(title);
        out.println();
        out.println(table);
        out.flush();
    }
}
