package org.kibitz.training.outcome;

import static org.kibitz.training.Table.number;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.EngineScale;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.NetworkClassifier;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.events.PlyRecord;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score outcome}. */
@Command(name = "outcome", description = "Score the chances of a win, a draw and a loss, beside the Lichess curve.")
final class ScoreOutcome extends LabelJob {
    private static final int PLIES = 20;

    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Option(names = "--games", paramLabel = "N", description = "At most so many games of each set (default: all).")
    int games = Integer.MAX_VALUE;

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
        Evaluator engine = Evaluator.withoutClassifier(labels.engines())
                .scaled(EngineScale.of(labels.engineName(), options.models()));
        NetworkClassifier network = NetworkClassifier.load(options.models());
        Evaluator classifier = Evaluator.of(null, network);
        score("Lichess", shelves.online(Shelves.ONLINE_TEST), model, engine, classifier);
        score("Elite classical", shelves.boards(true), model, engine, classifier);
        result("Brier score of White's points, on " + PLIES + " plies of each game:\n\n" + brier);
        result("Calibration error, in points of percent:\n\n" + calibration);
        if (plot != null) {
            Files.writeString(plot, OutcomeReport.plot(plotted));
        }
    }

    private void score(String set, List<Game> shelf, OutcomeModel model, Evaluator engine, Evaluator classifier) {
        progress("Scoring " + shelf.size() + " games: " + set + ".");
        List<Example> searched = new ArrayList<>();
        List<Example> classified = new ArrayList<>();
        for (Game game : shelf) {
            List<PlyRecord> moves = game.line().moves();
            searched.addAll(Example.of(game, moves, PLIES, Example.movesBy(engine)));
            classified.addAll(Example.of(game, moves, PLIES, Example.positionsBy(classifier)));
        }
        OutcomeReport all = new OutcomeReport(model, searched);
        String name = set + ", " + number(all.games(), 0);
        plotted.put(name + " games", all);
        row(name, "all", all);
        row(name, "no engine", new OutcomeReport(model, classified));
        row(
                name,
                "no ratings or clocks",
                new OutcomeReport(model, searched.stream().map(Example::bare).toList()));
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
