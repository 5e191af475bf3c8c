package org.kibitz.training.outcome;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Effort;
import org.kibitz.eval.EngineScale;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.PositionModels;
import org.kibitz.eval.deep.DeepAnalyser;
import org.kibitz.eval.deep.Review;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score blunders}. */
@Command(
        name = "blunders",
        description = "Compare Kibitz's marks and scores with Lichess's deep ones, in elite and online games.")
final class ScoreBlunders extends LabelJob {
    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Option(
            names = "--elite",
            paramLabel = "FILE",
            split = ",",
            description = "Elite classical games in the data folder (default: ${DEFAULT-VALUE}).")
    List<String> eliteFiles = List.of("broadcasts/lichess-candidates-2024.pgn", "broadcasts/lichess-uzchess-2025.pgn");

    @Option(
            names = "--lichess",
            paramLabel = "FILE",
            description = "Lichess games in the data folder (default: ${DEFAULT-VALUE}).")
    String lichessFile = "lichess/evals-test.pgn.zst";

    @Option(names = "--games", paramLabel = "N", description = "Games from each file (default: ${DEFAULT-VALUE}).")
    int games = 200;

    @Option(names = "--effort", paramLabel = "FACTOR", description = "As for analyse (default: ${DEFAULT-VALUE}).")
    double effort = 1;

    @Option(
            names = "--deep",
            paramLabel = "NODES",
            description = "The review's first search in a classical game (default: ${DEFAULT-VALUE}).")
    long nodes = Review.DEFAULT_NODES;

    @Option(
            names = "--sample",
            paramLabel = "N",
            description = "Also review one in N of the elite moves that nobody calls a blunder, and count it N times,"
                    + " to estimate the review's false marks.")
    @Nullable
    Integer sample;

    @Override
    void check() {
        atLeastOne(games, "--games");
        atLeastOne(sample == null ? 1 : sample, "--sample");
        Effort.checked(effort, "--effort");
        DeepAnalyser.checked(nodes, DeepAnalyser.MAX_NODES, "--deep");
        options.file(lichessFile);
        eliteFiles.forEach(options::file);
    }

    @Override
    void run(Labels labels) throws IOException {
        EngineScale scale = EngineScale.of(labels.engineName(), options.models());
        Evaluator evaluator =
                Evaluator.withoutClassifier(labels.engines()).scaled(scale).withEffort(effort);
        BlunderTrial elite = new BlunderTrial(labels.engines(), evaluator, sample == null ? 0 : sample);
        BlunderTrial lichess = new BlunderTrial(labels.engines(), evaluator, 0);
        judge(eliteFiles, elite);
        judge(List.of(lichessFile), lichess);
        progress("Reviewing " + elite.toReview() + " elite moves.");
        try (Review review = Review.start(labels.program(), scale, PositionModels.load(options.models()), nodes)) {
            elite.review(review);
        }
        Table table = new Table("Against Lichess's scores", "Elite classical", "Lichess");
        for (Row row : rows()) {
            table.row(row.name(), row.figure().apply(elite), row.figure().apply(lichess));
        }
        table.row("After the review: real blunders found", elite.reviewed.recall(), "");
        if (sample != null) {
            table.row("After the review: called blunders that are a mistake or worse", elite.reviewed.precision(), "");
            table.row("After the review: marks on a move that lost under 5 points", elite.reviewed.falseMarks(), "");
        }
        result(table);
    }

    private record Row(String name, Function<BlunderTrial, String> figure) {}

    private static List<Row> rows() {
        return List.of(
                new Row("Moves", BlunderTrial::moves),
                new Row("Called blunders that are a mistake or worse", trial -> trial.quick.precision()),
                new Row("Real blunders found", trial -> trial.quick.recall()),
                new Row("Marks of any kind on a move that lost under 5 points", trial -> trial.quick.falseMarks()),
                new Row("Positions more than 15 points off", BlunderTrial::farOff),
                new Row("Engine CPU a move, in searches of 50,000 nodes", BlunderTrial::cpuInYardsticks),
                new Row("Engine CPU a move, in probes of 2,000 nodes", BlunderTrial::cpuInProbes));
    }

    private void judge(List<String> files, BlunderTrial trial) throws IOException {
        List<Game> all = new ArrayList<>();
        for (String file : files) {
            List<Game> read = Games.read(options.file(file), games, Reference::isIn, this::progress);
            if (read.isEmpty()) {
                throw new IllegalArgumentException(file + " has no game with scores.");
            }
            all.addAll(read);
        }
        for (int done = 1; done <= all.size(); done++) {
            trial.add(all.get(done - 1));
            if (done % 20 == 0) {
                progress("Judged " + done + " of " + all.size() + " games.");
            }
        }
    }
}
