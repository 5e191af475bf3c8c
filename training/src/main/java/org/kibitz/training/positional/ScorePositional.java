package org.kibitz.training.positional;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.kibitz.chess.Position;
import org.kibitz.events.Eval;
import org.kibitz.models.positional.PositionalModel;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.CorpusOptions;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code kibitz score positional}. */
@Command(
        name = "positional",
        mixinStandardHelpOptions = true,
        description = "Score the positional model on level positions of unseen events, beside the engine's sign.")
@SuppressWarnings("NullAway.Init")
public final class ScorePositional implements Callable<Integer> {
    private static final int OPENING_PLIES = 16;
    private static final int HUMAN_LEVEL_CP = 50;

    @Spec
    CommandSpec spec;

    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Mixin
    CorpusOptions work = new CorpusOptions();

    @Mixin
    Labeller.Options engine = new Labeller.Options();

    @Option(
            names = "--board-games",
            paramLabel = "N",
            description =
                    "Try one position each of N decisive games over the board; 0 leaves them out (default: ${DEFAULT-VALUE}).")
    int boardGames = 4_000;

    @Override
    public Integer call() throws IOException {
        PositionalModel model = PositionalModel.load(options.models());
        List<Level> levels = Level.read(
                options.file(Level.TEST), Level.SERVED_CP, spec.commandLine().getErr());
        PrintWriter out = spec.commandLine().getOut();
        out.println("Positional model on " + Level.TEST + ", with 95% intervals by game");
        out.println();
        out.print(new PositionalReport(model, levels).table());
        if (boardGames > 0 && options.has(Source.OTB_TEST.file())) {
            List<Level> human = humanLevels();
            out.println();
            out.println("Between people, in " + Table.number(human.size(), 0) + " positions of "
                    + Source.OTB_TEST.file() + " that the probe scores within 0.50, it names the winner in "
                    + Hits.of(human, level -> model.whiteWins(level.position()) >= 0.5)
                            .withMargin() + "%.");
        }

        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long started = threads.getCurrentThreadCpuTime();
        levels.forEach(level -> model.assess(level.position()));
        double millis = (threads.getCurrentThreadCpuTime() - started) / 1e6;
        out.println();
        out.println("Speed: " + Table.number(millis / levels.size(), 3)
                + " ms of one thread's processor time a position, with its reasons.");
        out.flush();
        return 0;
    }

    /** One position of each decisive game, past the opening, where the probe finds it level. None with no engine. */
    private List<Level> humanLevels() throws IOException {
        List<CorpusGame> games = work.corpus(options)
                .games(Source.OTB_TEST)
                .filter(game -> game.whitePoints() % 2 == 0 && game.plies() > OPENING_PLIES)
                .limit(boardGames)
                .toList();
        List<Position> positions = games.stream()
                .map(game -> game.positions()
                        .get(OPENING_PLIES + Math.floorMod(game.key() >> 16, game.plies() - OPENING_PLIES)))
                .toList();
        List<Level> levels = new ArrayList<>();
        try (Labeller labeller = engine.open()) {
            Labels labels = labeller.labels();
            List<Eval> evals = labels == null ? List.of() : labels.score(positions);
            for (int i = 0; i < evals.size(); i++) {
                Integer cp = evals.get(i).cp();
                if (cp != null && Math.abs(cp) <= HUMAN_LEVEL_CP) {
                    levels.add(
                            new Level(positions.get(i), cp, true, games.get(i).whitePoints() == 2, i, ""));
                }
            }
        }
        return levels;
    }
}
