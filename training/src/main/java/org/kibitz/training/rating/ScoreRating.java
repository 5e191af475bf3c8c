package org.kibitz.training.rating;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score rating}. */
@Command(
        name = "rating",
        description = "Score the running Elo on games that it never saw, beside guessing the mean.",
        mixinStandardHelpOptions = true)
public final class ScoreRating extends Job {
    private static final String TEST = "lichess/clocks-test.pgn.zst";

    @Mixin
    private ScoreOptions options = new ScoreOptions();

    @Option(names = "--games", paramLabel = "N", description = "Use at most N games (default: ${DEFAULT-VALUE}).")
    private int games = 1_000;

    @Override
    protected void check() {
        atLeast(1, games, "--games");
        options.file(TEST);
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        RatingFold fold = RatingFold.load(options.models());
        progress("Scoring " + TEST);
        List<Game> read = Games.read(options.file(TEST), games, Track::counts, this::progress);
        if (read.isEmpty()) {
            throw new IllegalArgumentException(
                    options.file(TEST) + " has no game with both ratings and " + Track.FEWEST_PLIES + " plies.");
        }
        var report = new RatingReport(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Game game : read) {
            Line line = game.line();
            report.withoutEngine().addAll(Track.of(game, line, fold));
            report.movesOnly().addAll(Track.of(game, line.withoutClocks(), fold));
            if (labeller.hasEngine()) {
                Line judged = labeller.label(line);
                report.full().addAll(Track.of(game, judged, fold));
                report.withoutClocks().addAll(Track.of(game, judged.withoutClocks(), fold));
            }
        }
        result("Running Elo on " + read.size() + " games of " + TEST + "\n\n" + report.headline());
        result(report.groups());
    }
}
