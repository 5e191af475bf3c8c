package org.kibitz.training.classifier;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.classifier.Encoder;
import org.kibitz.models.classifier.PositionClassifier;
import org.kibitz.models.network.Weights;
import org.kibitz.training.Table;
import org.kibitz.training.TrainOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code kibitz train classifier}. */
@Command(
        name = "classifier",
        mixinStandardHelpOptions = true,
        description = "Train the position classifier on Lichess's deep scores. All games take about 2 GB of heap.")
@SuppressWarnings("NullAway.Init")
public final class TrainClassifier implements Callable<Integer> {
    /** One game in this many is held out. */
    private static final int VALIDATION_ODDS = 30;

    @Spec
    CommandSpec spec;

    @Mixin
    TrainOptions options = new TrainOptions();

    @Option(
            names = "--epochs",
            paramLabel = "N",
            description = "Passes over the positions (default: ${DEFAULT-VALUE}).")
    int epochs = 5;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Use only the first N scored games of each file (default: all).")
    int games = Integer.MAX_VALUE;

    @Override
    public Integer call() throws IOException {
        if (epochs < 1 || games < 1) {
            throw new ParameterException(spec.commandLine(), "--epochs and --games must be at least 1.");
        }
        List<Path> files = ScoredGames.TRAINING.stream().map(options::file).toList();
        Path folder = options.folder(PositionClassifier.NAME).toAbsolutePath();
        List<Scored> validation = new ArrayList<>();
        Examples examples = new Examples();
        read(files, examples, validation);
        try (ProgressBar bar = Progress.bar(
                "Training", Fitter.steps(examples, epochs), spec.commandLine().getErr())) {
            Fitter.fit(examples, epochs, options.seed(), bar::step).write(folder.resolve(Weights.FILE));
        }
        // The scores come from the model as it is served, and loading it takes a card.
        options.write(card(examples, Map.of()));
        PositionClassifier classifier =
                PositionClassifier.load(ModelFiles.in(Objects.requireNonNull(folder.getParent())));
        Accuracy accuracy = Accuracy.ofNetwork(classifier, validation);
        options.write(card(examples, accuracy.forCard()));
        Table table = Accuracy.table();
        accuracy.addTo(table, "validation", "classifier");
        Accuracy.ofMaterialCount(validation).addTo(table, "validation", "material count");
        spec.commandLine().getOut().print(table);
        spec.commandLine().getOut().flush();
        return 0;
    }

    private void read(List<Path> files, Examples examples, List<Scored> validation) throws IOException {
        Random random = new Random(options.seed());
        for (Path file : files) {
            ScoredGames.read(file, games, spec.commandLine().getErr(), game -> {
                if (random.nextInt(VALIDATION_ODDS) == 0) {
                    validation.addAll(game);
                } else {
                    game.forEach(examples::add);
                }
            });
        }
        if (examples.size() == 0 || validation.isEmpty()) {
            throw new IllegalArgumentException(
                    "There are too few games with engine scores to train on some and hold out others.");
        }
    }

    private ModelCard card(Examples examples, Map<String, Double> scores) {
        String method = "A ReLU network of widths " + Fitter.WIDTHS + " reads the position left by a tiny material-only"
                + " search, as the side to move sees it, and gives the chances of 13 score bands and a win chance. AdamW, "
                + epochs + " epochs over " + Table.number(examples.size(), 0) + " positions; one game in "
                + VALIDATION_ODDS
                + " is held out for the scores.";
        List<String> data = ScoredGames.TRAINING.stream()
                .map(file -> file + " (Lichess, CC0)")
                .toList();
        return new ModelCard(
                PositionClassifier.NAME,
                PositionClassifier.FORMAT,
                method,
                data,
                Encoder.NAMES,
                null,
                null,
                options.seed(),
                scores);
    }
}
