package org.kibitz.training.human;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.human.HumanModel;
import org.kibitz.training.CalibrationPlot;
import org.kibitz.training.Reliability;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.CorpusOptions;
import org.kibitz.training.corpus.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score human}. */
@Command(
        name = "human",
        description = "Score the predicted moves and the chance of a mistake on games that the model never saw.",
        mixinStandardHelpOptions = true)
public final class ScoreHuman extends Job {
    private static final String RAPID = "Lichess, analysed";
    private static final String ELITE = "Candidates 2024";

    @Mixin
    private ScoreOptions options = new ScoreOptions();

    @Mixin
    private CorpusOptions work = new CorpusOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description =
                    "Use at most N Lichess games, and an eighth as many analysed ones (default: ${DEFAULT-VALUE}).")
    private int games = 1_000;

    @Option(
            names = "--board-games",
            paramLabel = "N",
            description = "Use N classical games over the board, from six levels alike (default: ${DEFAULT-VALUE}).")
    private int boardGames = 600;

    @Option(names = "--plot", paramLabel = "FILE", description = "Also draw the calibration as SVG.")
    private @Nullable Path plot;

    /** Adds the model's rows of {@code kibitz score}. */
    public static void summarise(
            Table table, ModelFiles models, List<CorpusGame> online, List<CorpusGame> board, Labeller labeller) {
        HumanModel model = HumanModel.load(models);
        for (var set : List.of(Map.entry("on Lichess", online), Map.entry("over the board", board))) {
            HumanReport report = new HumanReport();
            set.getValue().forEach(game -> report.add(set.getKey(), Decision.of(game, model, labeller.labels())));
            table.row(
                    "The move guessed first " + set.getKey() + ", from ply 11; its mean chance",
                    report.guessedFirst(set.getKey()));
        }
    }

    @Override
    protected void check() {
        atLeast(1, games, "--games");
        atLeast(CorpusGame.BANDS, boardGames, "--board-games");
        List.of(Source.LICHESS_TEST, Source.OTB_TEST).forEach(source -> options.file(source.file()));
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        HumanModel model = HumanModel.load(options.models());
        Corpus corpus = work.corpus(options);
        Map<String, List<CorpusGame>> sets = new LinkedHashMap<>();
        sets.put("Lichess", corpus.games(Source.LICHESS_TEST).limit(games).toList());
        sets.put("Over the board", corpus.boardTest(boardGames));
        if (corpus.has(Source.LICHESS_EVALS_TEST)) {
            sets.put(
                    RAPID,
                    corpus.games(Source.LICHESS_EVALS_TEST)
                            .limit(Math.max(1, games / 8))
                            .toList());
        }
        if (corpus.has(Source.BROADCAST_TEST)) {
            sets.put(ELITE, corpus.games(Source.BROADCAST_TEST).limit(games).toList());
        }
        HumanReport report = new HumanReport();
        sets.forEach((name, set) -> {
            progress("Scoring " + name);
            set.forEach(game -> report.add(name, Decision.of(game, model, labeller.labels())));
        });
        result("The move played\n\n" + report.moves());
        result("Whether it is a mistake or a blunder, by the files' deep scores\n\n" + report.mistakes());
        if (plot != null) {
            Map<String, List<Reliability>> panels = new LinkedHashMap<>();
            List.of(RAPID, ELITE).forEach(name -> panels.put(name, report.curves(name)));
            Files.writeString(
                    plot,
                    CalibrationPlot.of(
                            "Calibration of the human-move model",
                            List.of("likeliest move", "a mistake"),
                            panels,
                            0.002));
        }
    }
}
