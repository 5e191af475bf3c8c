package org.kibitz.training.positional;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.kibitz.chess.Color;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.positional.Balance;
import org.kibitz.models.positional.PositionalFeature;
import org.kibitz.models.positional.PositionalModel;
import org.kibitz.training.Table;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Boosting;
import org.kibitz.training.boost.Sample;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code kibitz train positional}. */
@Command(
        name = "positional",
        mixinStandardHelpOptions = true,
        description = "Train the positional model on level positions of decisive engine games.")
@SuppressWarnings("NullAway.Init")
public final class TrainPositional implements Callable<Integer> {
    /** One event in this many is held out for the card's scores. */
    private static final int VALIDATION_ODDS = 4;

    private static final String COMMON = "objective=binary num_leaves=31 min_data_in_leaf=300 ";
    private static final int BOARD_TREES = 60;
    private static final int WITH_TURN_TREES = 150;

    @Spec
    CommandSpec spec;

    @Mixin
    TrainOptions options = new TrainOptions();

    @Override
    public Integer call() throws IOException {
        List<Level> levels = Level.read(
                options.file(Level.TRAINING),
                Level.SERVED_CP,
                spec.commandLine().getErr());
        Set<String> heldOut = heldOut(levels);
        Map<Boolean, List<Level>> parts =
                levels.stream().collect(Collectors.partitioningBy(level -> heldOut.contains(level.event())));
        Path folder = options.folder(PositionalModel.NAME).toAbsolutePath();
        fit(Objects.requireNonNull(parts.get(false)), folder);
        // The scores come from the model as it is served, and loading it takes a card.
        options.write(card(levels, Map.of()));
        PositionalReport report = new PositionalReport(
                PositionalModel.load(ModelFiles.in(Objects.requireNonNull(folder.getParent()))),
                Objects.requireNonNull(parts.get(true)));
        fit(levels, folder);
        options.write(card(levels, report.forCard()));
        PrintWriter out = spec.commandLine().getOut();
        out.println("On " + heldOut.size() + " held-out events of " + Level.TRAINING + ", before the last fit on all");
        out.println();
        out.print(report.table());
        out.flush();
        return 0;
    }

    private Set<String> heldOut(List<Level> levels) {
        List<String> events =
                new ArrayList<>(levels.stream().map(Level::event).distinct().toList());
        if (events.size() < VALIDATION_ODDS) {
            throw new IllegalArgumentException(
                    "Training holds out whole events, so it needs level positions of at least " + VALIDATION_ODDS + ". "
                            + Level.TRAINING + " has " + events.size() + ".");
        }
        Collections.shuffle(events, new Random(options.seed()));
        return Set.copyOf(events.subList(0, events.size() / VALIDATION_ODDS));
    }

    private void fit(List<Level> levels, Path folder) throws IOException {
        Map<Integer, Long> perGame = levels.stream().collect(Collectors.groupingBy(Level::game, Collectors.counting()));
        List<Sample> board = new ArrayList<>();
        List<Sample> withTurn = new ArrayList<>();
        for (Level level : levels) {
            Balance balance = new Balance(level.position());
            // A game that stays level for long is still one result.
            double weight = 1 / Math.sqrt(Objects.requireNonNull(perGame.get(level.game())));
            for (Color side : Color.values()) {
                int won = level.whiteWon() == (side == Color.WHITE) ? 1 : 0;
                board.add(new Sample(balance.row(side), won, weight));
                withTurn.add(new Sample(balance.rowWithTurn(side), won, weight));
            }
        }
        String boardSettings = "max_depth=7 learning_rate=0.07 feature_fraction=0.25 monotone_constraints=" + senses();
        write(
                folder.resolve(StoredModel.fileOf(PositionalModel.BOARD)),
                new Boosting(Balance.INPUTS, BOARD_TREES, COMMON + boardSettings, options.seed()),
                board);
        String turnSettings = "learning_rate=0.04 feature_fraction=0.3";
        write(
                folder.resolve(StoredModel.fileOf(PositionalModel.WITH_TURN)),
                new Boosting(Balance.INPUTS_WITH_TURN, WITH_TURN_TREES, COMMON + turnSettings, options.seed()),
                withTurn);
    }

    /** A lead in an asset may never count against a side, or the reasons given would be nonsense. Totals are free. */
    private static String senses() {
        return Stream.concat(
                        Arrays.stream(PositionalFeature.values()).map(PositionalFeature::sense),
                        Stream.generate(() -> 0))
                .limit(Balance.INPUTS.size())
                .map(String::valueOf)
                .collect(Collectors.joining(","));
    }

    private static void write(Path file, Boosting boosting, List<Sample> samples) throws IOException {
        byte[] text = boosting.fit(samples).text().getBytes(StandardCharsets.UTF_8);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(text);
        }
    }

    private ModelCard card(List<Level> levels, Map<String, Double> scores) {
        String method = "LightGBM, " + BOARD_TREES + " trees, monotone in each side's assets and weaknesses, on "
                + Table.number(levels.size(), 0) + " positions of decisive engine games scored within 0.10, each from"
                + " both sides' view. A second forest of " + WITH_TURN_TREES + " trees also reads to_move and"
                + " halfmove_clock. The scores are from a fit with one event in " + VALIDATION_ODDS + " held out.";
        return new ModelCard(
                PositionalModel.NAME,
                PositionalModel.FORMAT,
                method,
                List.of(Level.TRAINING + " (games of the Top Chess Engine Championship, TCEC, CC BY-SA 3.0)"),
                Balance.INPUTS,
                null,
                null,
                options.seed(),
                scores);
    }
}
