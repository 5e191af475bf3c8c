package org.kibitz.training.timing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.kibitz.events.Timing.ThinkTime;
import org.kibitz.models.ModelCard;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.timing.TimingEncoder;
import org.kibitz.timing.TimingModel;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Books;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.ModelFolder;
import org.kibitz.training.boost.Population;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.boost.Weighted;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train timing}. */
@Command(name = "timing", description = "Train the think-time model.", mixinStandardHelpOptions = true)
public final class TrainTiming extends Job {

    private static final double LIGHTEST = 1.8;

    /** One game in so many is shown without its ratings, so that the model works without them. */
    private static final int WITHOUT_RATINGS = 10;

    @Mixin
    private TrainOptions options = new TrainOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Use at most N games of each kind (default: ${DEFAULT-VALUE}).")
    private int games = 60_000;

    @Option(
            names = "--labelled-games",
            paramLabel = "N",
            description = "Give the first N online games engine scores (default: ${DEFAULT-VALUE}).")
    private int labelledGames = 700;

    @Option(names = "--trees", paramLabel = "N", description = "The largest forest's size (default: ${DEFAULT-VALUE}).")
    private int trees = 320;

    private int added;
    private final Map<String, Double> scores = new LinkedHashMap<>();
    private final List<Example> training = new ArrayList<>();
    private final List<Example> validation = new ArrayList<>();
    private final List<Example> onlineValidation = new ArrayList<>();
    private final List<Example> boardValidation = new ArrayList<>();

    @Override
    protected void check() throws IOException {
        atLeast(1, games, "--games");
        atLeast(0, labelledGames, "--labelled-games");
        atLeast(1, trees, "--trees");
        options.file(DataFiles.TRAIN);
        options.file(Broadcasts.FOLDER);
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        HumanModel human = HumanModel.load(options.models());
        progress("Reading games");
        List<Game> read = Games.rated(options.file(DataFiles.TRAIN), games, this::progress);
        List<Weighted> online = Weighted.to(new Population(read), read);
        List<Weighted> board =
                Weighted.evenly(Broadcasts.training(options.file(Broadcasts.FOLDER), games, this::progress));
        Books books = Books.of(Stream.concat(online.stream(), board.stream()).toList());
        IntFunction<TimingEncoder> questions = fold -> new TimingEncoder(books.without(fold), human);
        int labelled = labeller.hasEngine() ? Math.min(labelledGames, online.size()) : 0;
        for (int i = 0; i < online.size(); i++) {
            if (i % 1_000 == 0) {
                progress("Preparing game " + (i + 1) + " of " + online.size());
            }
            // Strong players are rare online and common in broadcasts, so they keep more than their share.
            Weighted each = online.get(i).weighing(Math.sqrt(online.get(i).weight()));
            boolean heldOut = each.game().random() && each.game().lot(1) < 0.25;
            if (i < labelled) {
                add(each, labeller.label(each.game().line()), questions, heldOut ? onlineValidation : training);
            } else if (heldOut) {
                add(each, each.game().line(), questions, onlineValidation);
            } else if (each.game().random() || each.game().tempo() == Tempo.BLITZ) {
                // Blitz is half of what is played and a sixth of the file, so none of it can be spared.
                add(each, each.game().line(), questions, training);
            } else {
                each.thinnedTo(LIGHTEST).forEach(kept -> add(kept, kept.game().line(), questions, training));
            }
        }
        for (Weighted each : board) {
            add(each.weighing(1), each.game().line(), questions, each.fold() == 0 ? boardValidation : training);
        }
        validation.addAll(onlineValidation);
        validation.addAll(boardValidation);
        TimingFit fit = new TimingFit(human.fingerprint(), options.seed(), this::progress);
        TimingModel model = fit.fit(training, validation, trees);
        score(scores, "online", model, onlineValidation);
        score(scores, "board", model, boardValidation);
        ModelFolder.write(options.folder(TimingModel.NAME), fit.forests(), books.whole(), model.calibration());
        options.write(new ModelCard(
                TimingModel.NAME,
                TimingModel.FORMAT,
                "Boosted trees (LightGBM, --trees " + trees + ") on the logarithm of a think's share of the clock, "
                        + "with forests for the mean and three quantiles; " + training.size() + " moves",
                List.of(
                        DataFiles.TRAIN + ": " + online.size() + " games, " + labelled
                                + " with engine scores; Lichess, CC0",
                        Broadcasts.FOLDER + ": " + board.size() + " over-the-board games as their organisers, Lichess,"
                                + " chess24 and Chess-Results published them; held out: " + Broadcasts.HELD_OUT),
                TimingModel.INPUTS,
                labeller.engineName(),
                labeller.nodeBudget(),
                options.seed(),
                scores));
        result("Wrote " + options.folder(TimingModel.NAME) + ". On validation games: " + scores);
    }

    private void add(Weighted game, Line line, IntFunction<TimingEncoder> questions, List<Example> to) {
        Line seen = ++added % WITHOUT_RATINGS == 0 ? line.withoutTags() : line;
        to.addAll(Example.of(seen, questions.apply(game.fold()), game.weight()));
    }

    private static void score(Map<String, Double> scores, String name, TimingModel model, List<Example> examples) {
        record Case(long spentMs, ThinkTime predicted) {}
        List<Case> cases = examples.stream()
                .map(each -> new Case(each.spentMs(), model.predict(each.question())))
                .toList();
        if (!cases.isEmpty()) {
            double error = Stats.mean(cases, each -> Math.abs(each.spentMs - each.predicted.p50Ms()) / 1000.0);
            scores.put(
                    name + "Spearman",
                    Stats.rounded(Stats.spearman(cases, Case::spentMs, each -> each.predicted.p50Ms())));
            scores.put(name + "ErrorSeconds", Stats.rounded(error));
        }
    }
}
