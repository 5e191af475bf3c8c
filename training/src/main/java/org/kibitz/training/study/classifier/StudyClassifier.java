package org.kibitz.training.study.classifier;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.engine.Probe;
import org.kibitz.models.classifier.ScoreClasses;
import org.kibitz.training.DataOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code kibitz study classifier}. */
@Command(
        name = "classifier",
        mixinStandardHelpOptions = true,
        description =
                "Repeat Wieczerzak and Czarnul's comparison of board encodings and data sets. It needs Stockfish.")
@SuppressWarnings("NullAway.Init")
public final class StudyClassifier implements Callable<Integer> {
    private static final int FEWEST = 200;
    /** Fewer than the distinct positions of an average game, so that enough games are read. */
    private static final int POSITIONS_A_GAME = 20;

    private static final List<ScoreClasses> SCALES =
            List.of(ScoreClasses.THREE, ScoreClasses.FIVE, ScoreClasses.ELEVEN);

    /** The paper's tables 1 and 2, which cover the bitboard alone, by {@link #SCALES}. */
    private static final Map<String, List<Published>> PAPER = Map.of(
            "played",
            List.of(
                    new Published(82.528, 83.205, 82.112),
                    new Published(76.727, 79.523, 73.922),
                    new Published(55.795, 69.183, 41.733)),
            "with random",
            List.of(
                    new Published(79.158, 80.039, 78.325),
                    new Published(72.316, 76.249, 68.148),
                    new Published(53.964, 69.250, 39.315)));

    @Spec
    CommandSpec spec;

    @Mixin
    DataOptions options = new DataOptions();

    @Option(
            names = "--positions",
            paramLabel = "N",
            description = "The size of each data set; the paper's is 1,600,000 (default: ${DEFAULT-VALUE}).")
    int positions = 12_000;

    @Option(names = "--epochs", paramLabel = "N", description = "The most passes (default: ${DEFAULT-VALUE}).")
    int epochs = 4;

    @Option(names = "--classes", paramLabel = "3|5|11", description = "Study only this scale (default: all).")
    @Nullable
    Integer classes;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all chance (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(
            names = "--engine",
            paramLabel = "PATH",
            description = "The engine that labels positions (default: the Stockfish found).")
    String engine = "auto";

    private record Published(double accuracy, double precision, double recall) {
        @Override
        public String toString() {
            return String.join(" / ", cell(accuracy), cell(precision), cell(recall), cell(Marks.f1(precision, recall)));
        }
    }

    /** The paper's split by position, 8:1:1, and positions of the same kind from other games. */
    private record Data(
            String name,
            List<Labelled> training,
            List<Labelled> validation,
            List<Labelled> test,
            List<Labelled> unseen) {
        static Data of(String name, List<Labelled> all, List<Labelled> unseen) {
            int tenth = all.size() / 10;
            return new Data(
                    name,
                    all.subList(2 * tenth, all.size()),
                    all.subList(0, tenth),
                    all.subList(tenth, 2 * tenth),
                    unseen);
        }
    }

    private record Result(int epoch, Marks test, Marks unseen) {}

    @Override
    public Integer call() throws IOException {
        if (positions < FEWEST || epochs < 1) {
            throw new ParameterException(
                    spec.commandLine(), "--positions must be at least " + FEWEST + ", and --epochs at least 1.");
        }
        if (scales().isEmpty()) {
            throw new ParameterException(spec.commandLine(), "--classes must be 3, 5 or 11.");
        }
        Path trainFile = options.file("lichess/clocks-train.pgn.zst");
        Path testFile = options.file("lichess/clocks-test.pgn.zst");
        Sampler sampler = new Sampler(seed);
        Sampler.Sets sets = draw(sampler, trainFile, positions);
        Sampler.Sets unseen = draw(sampler, testFile, positions / 5);
        List<Data> data;
        String labeller;
        try (Labels labels = Labels.open(engine)) {
            labeller = labels.engineName();
            progress("Labelling with " + labeller + "; searches made before are read from the cache");
            data = List.of(
                    Data.of(
                            "played",
                            StepLabels.label(labels, sets.played()),
                            StepLabels.label(labels, unseen.played())),
                    Data.of(
                            "with random",
                            StepLabels.label(labels, sets.mixed()),
                            StepLabels.label(labels, unseen.mixed())));
        }
        Table table = table(data);
        PrintWriter out = spec.commandLine().getOut();
        out.println("Board encodings: " + Table.number(positions, 0) + " positions a set, split 8:1:1, and "
                + Table.number(unseen.played().size(), 0) + " from unseen games; labelled by " + labeller + " at "
                + Table.number(Probe.NODES, 0) + " nodes. All figures are percentages.");
        out.println();
        out.print(table);
        out.flush();
        return 0;
    }

    private List<ScoreClasses> scales() {
        return SCALES.stream()
                .filter(scale -> classes == null || classes == scale.classes())
                .toList();
    }

    private Sampler.Sets draw(Sampler sampler, Path file, int size) throws IOException {
        List<PgnGame> games = Games.read(file, size / POSITIONS_A_GAME + 1, game -> true, this::progress).stream()
                .map(Game::pgn)
                .toList();
        Sampler.Sets sets = sampler.draw(games, size);
        if (sets.mixed().size() < size) {
            throw new IllegalArgumentException(file + " gives " + sets.mixed().size() + " distinct positions, where "
                    + size + " are needed. Lower --positions.");
        }
        return sets;
    }

    private Table table(List<Data> data) {
        Table table = new Table(
                "Classes",
                "Positions",
                "Encoding",
                "Epoch",
                "Accuracy",
                "Precision",
                "Recall",
                "F1",
                "Paper's four",
                "Unseen games",
                "Commonest class");
        for (ScoreClasses scale : scales()) {
            for (Data set : data) {
                for (Encoding encoding : Encoding.values()) {
                    progress("Training " + scale.classes() + " classes, " + set.name() + ", " + encoding.label);
                    Result result = train(set, encoding, scale);
                    Marks test = result.test();
                    Published paper =
                            Objects.requireNonNull(PAPER.get(set.name())).get(SCALES.indexOf(scale));
                    table.row(
                            String.valueOf(scale.classes()),
                            set.name(),
                            encoding.label,
                            String.valueOf(result.epoch()),
                            cell(test.accuracy()),
                            cell(test.precision()),
                            cell(test.recall()),
                            cell(Marks.f1(test.precision(), test.recall())),
                            encoding == Encoding.BITBOARD ? paper.toString() : "",
                            cell(result.unseen().accuracy()),
                            encoding == Encoding.BITBOARD ? cell(commonest(set, scale)) : "");
                }
            }
        }
        return table;
    }

    /** The marks of the epoch with the least validation loss. */
    private Result train(Data data, Encoding encoding, ScoreClasses scale) {
        try (Perceptron network = new Perceptron(encoding, scale, seed)) {
            Result result = null;
            double least = Double.POSITIVE_INFINITY;
            for (int epoch = 1; epoch <= epochs; epoch++) {
                network.learn(data.training());
                double loss = network.mark(data.validation()).meanLoss();
                if (result == null || loss < least) {
                    least = loss;
                    result = new Result(epoch, network.mark(data.test()), network.mark(data.unseen()));
                }
            }
            return Objects.requireNonNull(result);
        }
    }

    /** The accuracy on unseen games of always giving training's commonest class. */
    private static double commonest(Data data, ScoreClasses scale) {
        float[] shares = new float[scale.classes()];
        data.training()
                .forEach(labelled -> shares[scale.classOf(labelled.cp())] +=
                        1f / data.training().size());
        Marks marks = new Marks();
        data.unseen().forEach(labelled -> marks.add(shares, scale.classOf(labelled.cp())));
        return marks.accuracy();
    }

    private static String cell(double percent) {
        return Table.number(percent, 1);
    }

    private void progress(String line) {
        spec.commandLine().getErr().println(line);
    }
}
