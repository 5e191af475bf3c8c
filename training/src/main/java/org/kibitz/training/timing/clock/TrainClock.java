package org.kibitz.training.timing.clock;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.kibitz.events.GameTags;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.models.ModelCard;
import org.kibitz.timing.outlook.BothClockUsages;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.timing.outlook.OutlookEncoder;
import org.kibitz.timing.outlook.OutlookRow;
import org.kibitz.timing.plan.Curves;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Boosting;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.ModelFolder;
import org.kibitz.training.boost.Population;
import org.kibitz.training.boost.Sample;
import org.kibitz.training.boost.Trees;
import org.kibitz.training.boost.Weighted;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.timing.Broadcasts;
import org.kibitz.training.timing.DataFiles;
import org.kibitz.training.timing.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train clock}. */
@Command(
        name = "clock",
        description = "Train the clock plans, the chance of a loss on time and the forecast for move 40.",
        mixinStandardHelpOptions = true)
public final class TrainClock implements Callable<Integer> {
    private static final String SHAPE = " num_leaves=20 learning_rate=0.1 min_data_in_leaf=300 feature_fraction=0.6";

    /** A game has one outcome, so its plies say much the same. */
    private static final double SHARE_OF_PLIES = 0.12;

    private static final double SHARE_WITHOUT_RATINGS = 0.1;

    @Mixin
    private TrainOptions options = new TrainOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Use at most N online games and N broadcast games (default: ${DEFAULT-VALUE}).")
    private int games = 50_000;

    @Option(names = "--trees", paramLabel = "N", description = "Each forest's size (default: ${DEFAULT-VALUE}).")
    private int trees = 70;

    /** @param online whether a loss on time would show in its tags */
    private record Lesson(Weighted weighted, ClockGame game, boolean online) {
        boolean heldOut() {
            return online && weighted.game().random() && weighted.game().lot(1) < 0.25;
        }
    }

    private final List<Sample> flags = new ArrayList<>();
    private final List<Sample> forecasts = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        terminal.atLeast(1, games, "--games");
        terminal.atLeast(1, trees, "--trees");
        Path folder = options.file(Broadcasts.FOLDER);
        terminal.progress("Reading games");
        List<Game> online = Games.rated(options.file(DataFiles.TRAIN), games, terminal::progress);
        List<Game> boards = new ArrayList<>(Broadcasts.training(folder, games, terminal::progress));
        if (options.has(Source.OTB_CLOCKS.file())) {
            boards.addAll(Games.read(options.file(Source.OTB_CLOCKS.file()), games, game -> true, terminal::progress));
        }
        List<Weighted> board = Weighted.evenly(boards);
        List<Lesson> lessons = Stream.concat(
                        Weighted.to(new Population(online), online).stream()
                                .map(each -> new Lesson(each, ClockGame.of(each.game()), true)),
                        board.stream().map(each -> new Lesson(each, ClockGame.of(each.game()), false)))
                .toList();
        List<Lesson> training = lessons.stream().filter(each -> !each.heldOut()).toList();
        CurveFit fit = new CurveFit();
        training.forEach(each -> fit.add(each.game.line(), each.weighted.novelty(), each.weighted.weight()));
        Curves curves = fit.curves();
        Random random = new Random(options.seed());
        training.forEach(each -> sample(each, new OutlookEncoder(curves), random));

        terminal.progress("Growing forests on " + flags.size() + " and " + forecasts.size() + " clocks");
        Trees flag = new Boosting(ClockModel.INPUTS, trees, "objective=binary" + SHAPE, options.seed()).fit(flags);
        Trees forecast = new Boosting(ClockModel.INPUTS, trees, "objective=l2" + SHAPE, options.seed()).fit(forecasts);
        ClockReport report = new ClockReport(new ClockModel(curves, flag.forest(), forecast.forest()));
        lessons.stream().filter(Lesson::heldOut).forEach(each -> report.add(each.game));

        Path out = options.folder(ClockModel.NAME);
        ModelFolder.write(out, Map.of("flag", flag, "forecast", forecast));
        Files.write(out.resolve(ClockModel.CURVES), Json.write(curves));
        options.write(new ModelCard(
                ClockModel.NAME,
                ClockModel.FORMAT,
                curves.curves().size() + " curves of the share of the clock that each move takes, and two forests "
                        + "(LightGBM, --trees " + trees + ")",
                List.of(
                        DataFiles.TRAIN + ": " + online.size() + " games; Lichess, CC0",
                        Broadcasts.FOLDER + " and " + Source.OTB_CLOCKS.file() + ": " + board.size()
                                + " over-the-board games as their organisers, Lichess,"
                                + " chess24 and Chess-Results published them; held out: " + Broadcasts.HELD_OUT),
                ClockModel.INPUTS,
                null,
                null,
                options.seed(),
                report.scores()));
        terminal.result("Wrote " + out + ". On validation games: " + report.scores());
        return 0;
    }

    private void sample(Lesson lesson, OutlookEncoder situations, Random random) {
        Line line = lesson.game.line();
        GameTags tags = lesson.weighted.game().lot(2) < SHARE_WITHOUT_RATINGS ? GameTags.NONE : line.tags();
        double weight = lesson.weighted.weight();
        BothClockUsages spendings = BothClockUsages.NONE;
        for (PlyRecord move : line.moves()) {
            spendings = situations.after(tags, spendings, move);
            for (Side side : Side.values()) {
                OutlookRow situation =
                        random.nextDouble() < SHARE_OF_PLIES ? situations.of(side, tags, spendings, move) : null;
                if (situation == null) {
                    continue;
                }
                float[] row = situation.row().values();
                if (lesson.online) {
                    flags.add(new Sample(row, lesson.game.flagged() == side ? 1 : 0, weight));
                }
                Long at40Ms = situation.moves() < OutlookRow.FORECAST_MOVE ? lesson.game.clockAt40Ms(side) : null;
                if (at40Ms != null) {
                    forecasts.add(new Sample(row, Math.min(1, at40Ms / (situation.mostAt40Ms() + 1.0)), weight));
                }
            }
        }
    }
}
