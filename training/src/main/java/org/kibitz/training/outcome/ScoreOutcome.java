package org.kibitz.training.outcome;

import static org.kibitz.training.Table.number;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.NetworkClassifier;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.models.human.HumanModel;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.CorpusOptions;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score outcome}. */
@Command(name = "outcome", description = "Score the chances of a win, a draw and a loss, beside the Lichess curve.")
final class ScoreOutcome extends LabelJob {

    private static final int CLASSICAL_GAMES = 600;

    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Option(names = "--games", paramLabel = "N", description = "At most so many games of each set (default: all).")
    int games = Integer.MAX_VALUE;

    @Option(
            names = "--plies",
            paramLabel = "N",
            description =
                    "Score N plies of each elite game, and a third as many of any other (default: ${DEFAULT-VALUE}).")
    int plies = 6;

    @Mixin
    CorpusOptions work = new CorpusOptions();

    @Option(names = "--plot", paramLabel = "FILE", description = "Write the calibration plot, as SVG.")
    @Nullable
    Path plot;

    private final Table brier = new Table("Games", "Inputs", "Brier", "Lichess curve", "Gain, 95%", "Three-way Brier");
    private final Table calibration =
            new Table("Games", "Inputs", "Win", "Draw", "Points", "Lichess curve", "Draws forecast", "Draws seen");
    private final Map<String, OutcomeReport> plotted = new LinkedHashMap<>();

    @Override
    void check() {
        atLeastOne(games, "--games");
        options.file(Shelves.ONLINE_TEST);
        options.file(Shelves.BOARDS);
        options.file(Source.OTB_TEST.file());
        atLeastOne(plies, "--plies");
        if (plot != null
                && (Files.isDirectory(plot)
                        || !Files.isDirectory(plot.toAbsolutePath().resolveSibling("")))) {
            throw new IllegalArgumentException("--plot must name a file in a folder that exists, not " + plot + ".");
        }
    }

    @Override
    void run(Labels labels) throws IOException {
        OutcomeModel model = OutcomeModel.load(options.models());
        Shelves shelves = new Shelves(options, games, this::progress);
        Evaluator classifier = Evaluator.of(null, NetworkClassifier.load(options.models()));
        HumanModel human = HumanModel.load(options.models());
        Scorers scorers = new Scorers(model, labels.served(), classifier, human);
        int few = Math.max(1, plies / 3);
        score("Lichess", shelves.online(Shelves.ONLINE_TEST).stream().map(FinishedGame::of), few, scorers);
        Corpus corpus = work.corpus(options);
        List<CorpusGame> boards =
                Shelves.allLevels(() -> corpus.games(Source.OTB_TEST), Math.min(games, CLASSICAL_GAMES));
        score("Over the board", boards.stream().map(FinishedGame::of), few, scorers);
        score("Elite classical", shelves.boards(true).stream().map(FinishedGame::of), plies, scorers);
        result("Brier score of White's points:\n\n" + brier);
        result("Calibration error, in points of percent:\n\n" + calibration);
        if (plot != null) {
            Files.writeString(plot, OutcomeReport.plot(plotted));
        }
    }

    private record Scorers(OutcomeModel model, Evaluator engine, Evaluator classifier, HumanModel human) {}

    private void score(String set, Stream<FinishedGame> finished, int count, Scorers scorers) {
        progress("Scoring: " + set + ".");
        OutcomeModel model = scorers.model;
        List<Example> searched = new ArrayList<>();
        List<Example> classified = new ArrayList<>();
        finished.forEach(game -> {
            searched.addAll(game.examples(count, scorers.engine, scorers.human));
            classified.addAll(game.examples(count, scorers.classifier, scorers.human));
        });
        OutcomeReport all = new OutcomeReport(model, searched);
        String name = set + ", " + number(all.games(), 0);
        plotted.put(name + " games", all);
        row(name, "all", all);
        row(name, "no engine", new OutcomeReport(model, classified));
        row(
                name,
                "no ratings or clocks",
                new OutcomeReport(
                        model,
                        searched.stream().map(each -> each.bare(scorers.human)).toList()));
    }

    private void row(String set, String inputs, OutcomeReport report) {
        brier.row(
                set,
                inputs,
                number(report.brier(), 4),
                number(report.curveBrier(), 4),
                number(report.curveBrier() - report.brier(), 4) + " ± " + number(report.gainMargin(), 4),
                number(report.threeWayBrier(), 4));
        calibration.row(
                set,
                inputs,
                number(100 * report.wins.error(), 1),
                number(100 * report.draws.error(), 1),
                number(100 * report.points.error(), 1),
                number(100 * report.curve.error(), 1),
                number(100 * report.draws.meanGiven(), 1) + "%",
                number(100 * report.draws.meanSeen(), 1) + "%");
    }
}
