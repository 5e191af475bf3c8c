package org.kibitz.training.outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.kibitz.engine.Probe;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.NetworkClassifier;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.eval.outcome.Terms;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelFiles;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Game;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train outcome}. */
@Command(name = "outcome", description = "Train the chances of a win, a draw and a loss between humans.")
final class TrainOutcome extends LabelJob {
    private static final int CLASSIFIED_PLIES = 8;
    private static final int SEARCHED_ONLINE = 2;
    private static final int SEARCHED_ON_BOARDS = 4;
    private static final double CLASSIFIER_PENALTY = 5;

    /** The searches are few, so their weights are held near those that the many classified positions gave. */
    private static final double ENGINE_PENALTY = 25;

    private static final double VALIDATION_SHARE = 0.1;
    private static final int VALIDATION_DRAW = 1;

    @Mixin
    TrainOptions options = new TrainOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "At most so many games online, and as many over the board (default: all).")
    int games = Integer.MAX_VALUE;

    private record Examples(List<Example> classified, List<Example> searched) {
        Examples() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    @Override
    void check() throws IOException {
        atLeastOne(games, "--games");
        options.file(Shelves.ONLINE_TRAIN);
        options.file(Shelves.BOARDS);
    }

    @Override
    void run(Labels labels) throws IOException {
        Shelves shelves = new Shelves(options, games, this::progress);
        Examples training = new Examples();
        Examples validation = new Examples();
        NetworkClassifier network = NetworkClassifier.load(ModelFiles.shipped());
        Evaluator classifier = Evaluator.of(null, network);
        gather(shelves.boards(false), SEARCHED_ON_BOARDS, labels, classifier, training, validation);
        gather(shelves.online(Shelves.ONLINE_TRAIN), SEARCHED_ONLINE, labels, classifier, training, validation);
        progress("Fitting " + training.classified.size() + " classified and " + training.searched.size()
                + " searched positions.");
        double[] classified = Regression.fit(training.classified, new double[Terms.NAMES.size()], CLASSIFIER_PENALTY);
        double[] searched = Regression.fit(training.searched, classified, ENGINE_PENALTY);
        OutcomeModel.Weights weights = new OutcomeModel.Weights(rounded(searched), rounded(classified));
        Map<String, Double> scores = scores(new OutcomeModel(weights), validation);
        Files.writeString(
                options.folder(OutcomeModel.NAME).resolve(OutcomeModel.FILE),
                Json.mapper().writeValueAsString(weights) + "\n");
        options.write(new ModelCard(
                OutcomeModel.NAME,
                OutcomeModel.FORMAT,
                "Multinomial logistic regression, the same for either colour, on " + training.classified.size()
                        + " positions scored by the classifier and then " + training.searched.size()
                        + " scored by the engine",
                List.of(
                        Shelves.ONLINE_TRAIN + " (Lichess, CC0)",
                        Shelves.BOARDS + ", less " + String.join(", ", Shelves.HELD_OUT)),
                Terms.NAMES,
                labels.engineName(),
                Probe.NODES,
                options.seed(),
                scores));
        result("Wrote " + options.folder(OutcomeModel.NAME) + ". On the validation games: " + scores);
    }

    private void gather(
            List<Game> shelf,
            int searches,
            Labels labels,
            Evaluator classifier,
            Examples training,
            Examples validation) {
        int done = 0;
        for (Game game : shelf) {
            Examples into = game.lot(VALIDATION_DRAW) < VALIDATION_SHARE ? validation : training;
            List<PlyRecord> moves = game.line().moves();
            into.classified.addAll(Example.of(game, moves, CLASSIFIED_PLIES, Example.positionsBy(classifier)));
            into.searched.addAll(Example.of(game, moves, searches, Example.positionsBy(labels.evaluator())));
            if (++done % 2000 == 0) {
                progress("Scored " + done + " of " + shelf.size() + " games.");
            }
        }
    }

    private static Map<String, Double> scores(OutcomeModel model, Examples validation) {
        Map<String, Double> scores = new TreeMap<>();
        Map.of("quick", validation.searched, "classifier", validation.classified)
                .forEach((tier, examples) -> {
                    if (!examples.isEmpty()) {
                        OutcomeReport report = new OutcomeReport(model, examples);
                        scores.put(tier + "Brier", rounded(report.brier()));
                        scores.put(tier + "CurveBrier", rounded(report.curveBrier()));
                        scores.put(tier + "WinCalibrationError", rounded(report.wins.error()));
                    }
                });
        return scores;
    }

    private static List<Double> rounded(double[] weights) {
        return Arrays.stream(weights).mapToObj(TrainOutcome::rounded).toList();
    }

    private static double rounded(double value) {
        return Math.round(value * 10_000) / 10_000.0;
    }
}
