package org.kibitz.training.rating;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.models.ModelCard;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.rating.RatingModel;
import org.kibitz.rating.move.Jury;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.ModelFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train rating}. */
@Command(name = "rating", description = "Train the running Elo model.", mixinStandardHelpOptions = true)
public final class TrainRating extends Job {
    static final String TIMED = "lichess/clocks-train.pgn.zst";
    static final String UNTIMED = "lichess/evals-train.pgn.zst";

    static final int TIMED_GAMES = 50_000;
    static final int UNTIMED_GAMES = 60_000;
    static final double PASSES = 3;

    /** Later moves of a broadcast are not worth their searches. */
    static final int JUDGED_BOARD_PLIES = 80;

    @Mixin
    private TrainOptions options = new TrainOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Use at most N games with clocks (default: ${DEFAULT-VALUE}).")
    private int games = TIMED_GAMES;

    @Option(
            names = "--untimed-games",
            paramLabel = "N",
            description = "Use at most N games without clocks (default: ${DEFAULT-VALUE}).")
    private int untimedGames = UNTIMED_GAMES;

    @Option(
            names = "--labelled-games",
            paramLabel = "N",
            description =
                    "Calibrate on N games that were sampled at random, with engine scores (default: ${DEFAULT-VALUE}).")
    private int labelledGames = 1_500;

    @Option(
            names = "--labelled-broadcasts",
            paramLabel = "N",
            description = "Give N games over the board engine scores (default: ${DEFAULT-VALUE}).")
    private int labelledBroadcasts = 1_500;

    @Option(
            names = "--passes",
            paramLabel = "X",
            description = "Each network draws X times as many games as it may see (default: ${DEFAULT-VALUE}).")
    private double passes = PASSES;

    @Option(
            names = "--dump",
            paramLabel = "FILE",
            description = "First learn from this Lichess dump, streamed in constant memory.")
    private @Nullable Path dump;

    @Option(names = "--dump-games", paramLabel = "N", description = "Stop after N games of the dump (default: all).")
    private int dumpGames = Integer.MAX_VALUE;

    @Override
    protected void check() {
        atLeast(1, games, "--games");
        atLeast(0, untimedGames, "--untimed-games");
        atLeast(1, labelledGames, "--labelled-games");
        atLeast(0, labelledBroadcasts, "--labelled-broadcasts");
        atLeast(1, dumpGames, "--dump-games");
        if (!(passes > 0 && passes <= 1_000)) {
            throw new IllegalArgumentException("--passes must be above 0 and at most 1000.");
        }
        if (dump != null && (!Files.isReadable(dump) || Files.isDirectory(dump))) {
            throw new IllegalArgumentException("There is no dump to read at " + dump + ".");
        }
        options.file(TIMED);
        if (untimedGames > 0) {
            options.file(UNTIMED);
        }
        options.file(Boards.FOLDER);
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        progress("Reading games");
        List<Game> timed = Games.rated(options.file(TIMED), games, this::progress);
        List<Game> untimed =
                untimedGames == 0 ? List.of() : Games.rated(options.file(UNTIMED), untimedGames, this::progress);
        train(Syllabus.of(timed, untimed, this::progress), labeller);
    }

    void train(Syllabus syllabus, Labeller labeller) throws IOException {
        Book book = syllabus.books().whole();
        MoveReader reader = syllabus.survey().reader(book);
        List<Lesson> boards =
                Boards.read(options.file(Boards.FOLDER), this::progress).lessons(reader);
        List<String> data = new ArrayList<>();
        School school = new School(syllabus.survey().coder(), School.NETWORKS, options.seed());
        if (dump != null) {
            long shown = Dump.skim(dump, dumpGames, syllabus, school, this::progress);
            data.add(dump.getFileName() + ": " + shown + " games, seen once");
        }
        progress("Training " + School.NETWORKS + " networks");
        school.teach(Stream.concat(syllabus.all().stream(), boards.stream()).toList(), passes);

        progress("Labelling the games to calibrate on");
        List<Lesson> sample = syllabus.sample().stream()
                .limit(labelledGames)
                .map(lesson -> lesson.from(labeller.label(lesson.game().line()), syllabus.readerFor(lesson)))
                .toList();
        List<Lesson> judgedBoards = new ArrayList<>(boards);
        int labelled = labeller.hasEngine() ? Math.min(labelledBroadcasts, boards.size()) : 0;
        for (int i = 0; i < labelled; i++) {
            Line line = Track.first(JUDGED_BOARD_PLIES, boards.get(i).game().line());
            judgedBoards.set(i, boards.get(i).from(labeller.label(line), reader));
        }
        progress("Calibrating");
        Calibrated calibrated = Calibrated.of(syllabus, school.jury(), sample, judgedBoards);

        data.add(TIMED + ": " + syllabus.timed().size() + " games, " + (labeller.hasEngine() ? sample.size() : 0)
                + " with engine scores; Lichess, CC0");
        data.add(UNTIMED + ": " + syllabus.untimed().size() + " games; Lichess, CC0");
        data.add(Boards.FOLDER + ": " + boards.size() + " games, " + labelled + " with engine scores");
        write(book, school.jury(), calibrated, data, labeller);
    }

    private void write(Book book, Jury jury, Calibrated calibrated, List<String> data, Labeller labeller)
            throws IOException {
        Path folder = options.folder(RatingModel.NAME);
        ModelFolder.write(folder, Map.of(), book, calibrated.calibration());
        jury.write(Files.newOutputStream(folder.resolve(Jury.FILE)));
        options.write(new ModelCard(
                RatingModel.NAME,
                RatingModel.FORMAT,
                School.NETWORKS + " small networks (--passes " + passes
                        + ") score each move, and ridge regression turns the pooled "
                        + "scores and the engine's verdicts into ratings. The files' own scores are a side target, never an input.",
                data,
                RatingModel.INPUTS,
                labeller.engineName(),
                labeller.nodeBudget(),
                options.seed(),
                calibrated.scores()));
        result("Wrote " + folder + ". On validation games: " + calibrated.scores());
    }
}
