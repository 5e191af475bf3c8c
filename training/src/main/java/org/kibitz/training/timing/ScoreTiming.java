package org.kibitz.training.timing;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.timing.TimingFold;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.timing.TimingReport.Runs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score timing}. */
@Command(
        name = "timing",
        description = "Score the think-time model on games that it never saw, beside the linear rule.",
        mixinStandardHelpOptions = true)
public final class ScoreTiming extends Job {
    private static final String OTHER_SITE = "chesscom/games.pgn.zst";

    @Mixin
    private ScoreOptions options = new ScoreOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Use at most N games of each file (default: ${DEFAULT-VALUE}).")
    private int games = 1_000;

    @Override
    protected void check() {
        atLeast(1, games, "--games");
        options.file(DataFiles.TEST);
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        TimingFold fold = TimingFold.load(options.models());
        Runs lichess = predict(DataFiles.TEST, fold, labeller, labeller.hasEngine());
        result("Think time on " + DataFiles.TEST + "\n\n" + TimingReport.headline(lichess));
        Table groups = TimingReport.groups();
        for (Tempo tempo : Tempo.values()) {
            String name = "Lichess " + tempo.name().toLowerCase(Locale.ROOT);
            TimingReport.group(groups, name, lichess.only(think -> think.tempo() == tempo));
        }
        for (String file : Broadcasts.HELD_OUT) {
            if (present(Broadcasts.FOLDER + "/" + file)) {
                Runs runs = predict(Broadcasts.FOLDER + "/" + file, fold, labeller, labeller.hasEngine());
                TimingReport.group(groups, file, runs);
            }
        }
        if (present(OTHER_SITE)) {
            TimingReport.group(groups, "Chess.com", predict(OTHER_SITE, fold, labeller, false));
        }
        result(groups);
    }

    /** Pearson's r in blitz, for {@code kibitz score}. */
    public static void summarise(Table table, ScoreOptions options, int games, Labeller labeller) throws IOException {
        TimingFold fold = TimingFold.load(options.models());
        List<Think> thinks = Games.read(options.file(DataFiles.TEST), games, game -> true, fault -> {}).stream()
                .filter(game -> game.tempo() == Tempo.BLITZ)
                .flatMap(game -> Think.of(labeller.label(game.line()), game.tempo(), fold).stream())
                .filter(Think::settledBlitz)
                .toList();
        table.row(
                "Think time in blitz, Pearson's r",
                Stats.cell(Stats.pearson(thinks, Think::meanMs, Think::spentMs), 3, ""));
    }

    private boolean present(String file) {
        try {
            options.file(file);
            return true;
        } catch (IllegalArgumentException e) {
            progress("Left out " + file + ", which is missing.");
            return false;
        }
    }

    private Runs predict(String file, TimingFold fold, Labeller labeller, boolean withEngine) throws IOException {
        progress("Scoring " + file);
        List<Game> read = Games.read(options.file(file), games, game -> true, this::progress);
        Runs runs = new Runs();
        for (Game game : read) {
            Line line = game.line();
            runs.withoutEngine().addAll(Think.of(line, game.tempo(), fold));
            if (withEngine) {
                runs.withEngine().addAll(Think.of(labeller.label(line), game.tempo(), fold));
            }
            if (file.equals(DataFiles.TEST)) {
                runs.withoutRatings().addAll(Think.of(line.withoutTags(), game.tempo(), fold));
            }
        }
        return runs;
    }
}
