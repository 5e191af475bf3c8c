package org.kibitz.training.outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import org.kibitz.engine.Probe;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.NetworkClassifier;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.eval.outcome.RegressionTerms;
import org.kibitz.events.Json;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.human.HumanModel;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusOptions;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train outcome}. */
@Command(name = "outcome", description = "Train the chances of a win, a draw and a loss between humans.")
final class TrainOutcome extends LabelJob {
    private static final int CLASSIFIED_PLIES = 6;

    /** Of the games with no clocks, one in so many is searched. */
    private static final int SEARCHED_ODDS = 6;

    private static final int CLASSICAL_GAMES = 24_000;
    private static final double CLASSIFIER_PENALTY = 5;

    /** The searches are few, so their weights are held near those that the many classified positions gave. */
    private static final double ENGINE_PENALTY = 25;

    private static final int VALIDATION_ODDS = 10;

    @Mixin
    TrainOptions options = new TrainOptions();

    @Mixin
    CorpusOptions work = new CorpusOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "At most so many games online, and as many of each kind over the board (default: all).")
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
        options.file(Source.OTB.file());
    }

    @Override
    void run(Labels labels) throws IOException {
        Shelves shelves = new Shelves(options, games, this::progress);
        Examples training = new Examples();
        Examples validation = new Examples();
        Evaluator classifier = Evaluator.of(null, NetworkClassifier.load(ModelFiles.shipped()));
        HumanModel human = HumanModel.load(options.models());
        ObjIntConsumer<FinishedGame> gather = (game, searches) -> {
            Examples into = Math.floorMod(game.id().hashCode(), VALIDATION_ODDS) == 0 ? validation : training;
            into.classified.addAll(game.examples(CLASSIFIED_PLIES, classifier, human));
            into.searched.addAll(game.examples(searches, labels.served(), human));
        };
        progress("Scoring games over the board.");
        Corpus corpus = work.corpus(options);
        Shelves.allLevels(() -> corpus.fromLastShard(Source.OTB), Math.min(games, CLASSICAL_GAMES))
                .forEach(game -> gather.accept(
                        FinishedGame.of(game), Math.floorMod(game.key() >> 16, SEARCHED_ODDS) == 0 ? 1 : 0));
        progress("Scoring broadcast games.");
        shelves.boards(false).forEach(game -> gather.accept(FinishedGame.of(game), 1));
        progress("Scoring online games.");
        shelves.online(Shelves.ONLINE_TRAIN)
                .forEach(game -> gather.accept(FinishedGame.of(game), game.random() ? CLASSIFIED_PLIES : 1));
        progress("Fitting " + training.classified.size() + " classified and " + training.searched.size()
                + " searched positions.");
        double[] classified =
                Regression.fit(training.classified, new double[RegressionTerms.NAMES.size()], CLASSIFIER_PENALTY);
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
                        + " searched as the service does",
                List.of(
                        Shelves.ONLINE_TRAIN + " (Lichess, CC0)",
                        Source.OTB.credited(),
                        Shelves.BOARDS + ", less " + String.join(", ", Shelves.HELD_OUT)),
                RegressionTerms.NAMES,
                labels.engineName(),
                Probe.NODES,
                options.seed(),
                scores));
        result("Wrote " + options.folder(OutcomeModel.NAME) + ". On the validation games: " + scores);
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
