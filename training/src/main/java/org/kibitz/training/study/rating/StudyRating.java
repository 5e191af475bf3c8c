package org.kibitz.training.study.rating;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.events.Side;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.rating.ScoreRating;
import org.kibitz.training.rating.Track;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz study rating}. */
@Command(
        name = "rating",
        description = "Rate a game from three numbers with a perceptron, as Potapenko does, beside the served model.",
        mixinStandardHelpOptions = true)
public final class StudyRating extends Job {
    private static final String PAPER = "../papers/rating-from-one-game.txt";
    private static final int FEWEST_GAMES = 5;

    @Mixin
    private ScoreOptions options = new ScoreOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Train on at most N games, and test on as many (default: ${DEFAULT-VALUE}).")
    private int games = 1_000;

    @Option(
            names = "--paper",
            paramLabel = "FILE",
            description = "The paper's text, for its Table 2 (default: DIR/" + PAPER + ", if it is there).")
    private @Nullable Path paper;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all chance (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    /** One player of a test game. */
    private record Case(Side side, Coefficients coefficients, Track served) {}

    @Override
    protected void check() {
        atLeast(FEWEST_GAMES, games, "--games");
        options.file(Source.LICHESS_CLOCKS.file());
        options.file(ScoreRating.TEST);
        if (paper != null && !Files.isRegularFile(paper)) {
            throw new IllegalArgumentException("There is no paper at " + paper + ".");
        }
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        if (!labeller.hasEngine()) {
            throw new IllegalArgumentException(
                    "The paper's numbers come from an engine, so --engine none cannot be used.");
        }
        RatingFold fold = RatingFold.load(options.models());
        List<Perceptron.Example> examples = new ArrayList<>();
        for (Game game : read(Source.LICHESS_CLOCKS.file())) {
            List<PlyRecord> moves =
                    Coefficients.asThePaperEnds(labeller.label(game.line()).moves());
            Stream.of(Side.values())
                    .forEach(side ->
                            examples.add(new Perceptron.Example(Coefficients.of(moves, side), game.rating(side))));
        }
        int split = 2 * (examples.size() * 2 / 5);
        Perceptron perceptron = Perceptron.train(
                examples.subList(0, split), examples.subList(split, examples.size()), new Random(seed));
        List<Case> cases = new ArrayList<>();
        for (Game game : read(ScoreRating.TEST)) {
            Line line = labeller.label(game.line());
            List<Track> served = Track.of(game, line, fold);
            List<PlyRecord> moves = Coefficients.asThePaperEnds(line.moves());
            Stream.of(Side.values())
                    .forEach(side ->
                            cases.add(new Case(side, Coefficients.of(moves, side), served.get(side.ordinal()))));
        }
        double mean = Stats.mean(examples, Perceptron.Example::rating);
        Table table = new Table("", "Mean absolute error", "Bias", "Correlation");
        row(table, "Guess the mean", cases, each -> mean);
        row(
                table,
                "The paper's published weights",
                cases,
                each -> each.coefficients().published(each.side()));
        row(table, "The 3-3-1 perceptron, trained here", cases, each -> perceptron.rating(each.coefficients()));
        row(
                table,
                "The served model",
                cases,
                each -> each.served().after(Track.END).elo());
        result("Trained on " + examples.size() / 2 + " games, and scored on " + cases.size() / 2 + " of "
                + ScoreRating.TEST + "\n\n" + table);

        Path text = paper == null ? options.file("").resolve(PAPER) : paper;
        if (Files.isRegularFile(text)) {
            result("The games of the paper's Table 2\n\n"
                    + paperGames(PaperGame.read(text), perceptron, fold, labeller));
        } else {
            progress("Left out the paper's Table 2: there is no " + text.normalize() + ". Pass --paper FILE.");
        }
    }

    private List<Game> read(String file) throws IOException {
        progress("Labelling " + file);
        List<Game> read = Games.read(options.file(file), games, Track::counts, this::progress);
        if (read.size() < FEWEST_GAMES) {
            throw new IllegalArgumentException(options.file(file) + " needs " + FEWEST_GAMES
                    + " games with both ratings and " + Track.FEWEST_PLIES + " plies.");
        }
        return read;
    }

    private static void row(Table table, String name, List<Case> cases, ToDoubleFunction<Case> estimate) {
        ToDoubleFunction<Case> bias =
                each -> estimate.applyAsDouble(each) - each.served().listed();
        boolean varies = cases.stream().mapToDouble(estimate).distinct().count() > 1;
        table.row(
                name,
                Stats.cell(Stats.mean(cases, each -> Math.abs(bias.applyAsDouble(each))), 0, ""),
                Stats.cell(Stats.mean(cases, bias), 0, ""),
                varies
                        ? Stats.cell(
                                Stats.pearson(
                                        cases, estimate, each -> each.served().listed()),
                                2,
                                "")
                        : "-");
    }

    private static Table paperGames(List<PaperGame> games, Perceptron perceptron, RatingFold fold, Labeller labeller) {
        Table table = new Table(
                "Game",
                "Side",
                "Plies",
                "Paper: expected",
                "Paper: actual",
                "B",
                "A",
                "M",
                "Published weights",
                "Perceptron",
                "Served");
        for (int i = 0; i < games.size(); i++) {
            PaperGame row = games.get(i);
            Line line = labeller.label(row.game().line());
            Coefficients numbers = Coefficients.of(line.moves(), row.side());
            Ratings.Estimate served =
                    Track.of(row.game(), line, fold).get(row.side().ordinal()).after(Track.END);
            table.row(
                    String.valueOf(i + 1),
                    row.side().name().toLowerCase(Locale.ROOT),
                    String.valueOf(line.moves().size()),
                    String.valueOf(row.expected()),
                    String.valueOf(row.actual()),
                    Table.number(numbers.best(), 1),
                    Table.number(numbers.advantage(), 1),
                    Table.number(numbers.moves(), 1),
                    String.valueOf(Math.round(numbers.published(row.side()))),
                    String.valueOf(Math.round(perceptron.rating(numbers))),
                    served.elo() + " (" + served.low() + " to " + served.high() + ")");
        }
        return table;
    }
}
