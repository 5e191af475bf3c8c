package org.kibitz.training.rating;

import java.io.IOException;
import java.util.List;
import org.kibitz.models.ModelCard;
import org.kibitz.rating.RatingModel;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.ModelFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train rating}. */
@Command(name = "rating", description = "Train the running Elo model.", mixinStandardHelpOptions = true)
public final class TrainRating extends Job {
    private static final String TIMED = "lichess/clocks-train.pgn.zst";
    private static final String UNTIMED = "lichess/evals-train.pgn.zst";

    @Mixin
    private TrainOptions options = new TrainOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Use at most N games with clocks (default: ${DEFAULT-VALUE}).")
    private int games = 50_000;

    @Option(
            names = "--untimed-games",
            paramLabel = "N",
            description = "Use at most N games without clocks (default: ${DEFAULT-VALUE}).")
    private int untimedGames = 60_000;

    @Option(
            names = "--labelled-games",
            paramLabel = "N",
            description = "Give the first N games with clocks engine scores (default: ${DEFAULT-VALUE}).")
    private int labelledGames = 1_500;

    @Option(names = "--trees", paramLabel = "N", description = "Each move forest's size (default: ${DEFAULT-VALUE}).")
    private int trees = 400;

    @Override
    protected void check() {
        atLeast(1, games, "--games");
        atLeast(0, untimedGames, "--untimed-games");
        atLeast(0, labelledGames, "--labelled-games");
        atLeast(1, trees, "--trees");
        options.file(TIMED);
        if (untimedGames > 0) {
            options.file(UNTIMED);
        }
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        progress("Reading games");
        List<Game> timed = Games.rated(options.file(TIMED), games, this::progress);
        List<Game> untimed =
                untimedGames == 0 ? List.of() : Games.rated(options.file(UNTIMED), untimedGames, this::progress);
        int labelled = labeller.hasEngine() ? Math.min(labelledGames, timed.size()) : 0;
        List<String> data = List.of(
                TIMED + ": " + timed.size() + " games, " + labelled + " with engine scores; Lichess, CC0",
                UNTIMED + ": " + untimed.size() + " games, without their scores; Lichess, CC0");
        Syllabus syllabus = new Syllabus(timed, untimed, labelled, labeller, this::progress);
        RatingFit fit =
                RatingFit.of(syllabus.lessons, syllabus.population.mean(), trees, options.seed(), this::progress);
        progress("Calibrating the interval");
        Validation validation = new Validation(syllabus.validation, fit, syllabus.books);
        ModelFolder.write(
                options.folder(RatingModel.NAME), fit.forests(), syllabus.books.whole(), validation.interval());
        options.write(new ModelCard(
                RatingModel.NAME,
                RatingModel.FORMAT,
                "Boosted trees (LightGBM, --trees " + trees + ") score each move, and a further forest corrects the "
                        + "pooled score; " + syllabus.lessons.size() + " games after weighting and thinning",
                data,
                RatingModel.INPUTS,
                labeller.engineName(),
                labeller.nodeBudget(),
                options.seed(),
                validation.scores()));
        result("Wrote " + options.folder(RatingModel.NAME) + ". On validation games: " + validation.scores());
    }
}
