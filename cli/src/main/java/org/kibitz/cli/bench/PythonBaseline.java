package org.kibitz.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.kafka.common.utils.Utils;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.engine.SearchLimits;

/** The baseline of a script: {@code baseline.py}, in a Python that has python-chess. */
record PythonBaseline(String python) {

    boolean canRun() throws InterruptedException {
        try {
            return new ProcessBuilder(python, "-c", "import chess.engine")
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** Without the time that its engines take to start. */
    double seconds(Path engine, int processes, List<SearchPlan> games) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("kibitz-bench-");
        try (InputStream script = requireNonNull(PythonBaseline.class.getResourceAsStream("/bench/baseline.py"))) {
            Files.copy(script, folder.resolve("baseline.py"));
            Files.write(
                    folder.resolve("games"),
                    games.stream().map(PythonBaseline::line).toList());
            Process process = new ProcessBuilder(
                            python,
                            folder.resolve("baseline.py").toString(),
                            engine.toAbsolutePath().toString(),
                            String.valueOf(processes),
                            folder.resolve("games").toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String logged = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            int moves = GameSupply.plies(games.stream().map(SearchPlan::game).toList());
            if (process.waitFor() != 0 || !logged.startsWith(moves + " ")) {
                throw new IOException(
                        "The python-chess script did not do all " + moves + " moves. It printed: " + logged);
            }
            return Double.parseDouble(logged.substring(logged.indexOf(' ')));
        } finally {
            Utils.delete(folder.toFile());
        }
    }

    private static String line(SearchPlan plan) {
        GameSupply.Game game = plan.game();
        StringBuilder line = new StringBuilder(Fen.write(game.start())).append('\t');
        Position position = game.start();
        for (Move move : game.moves()) {
            line.append(Uci.write(position, move)).append(' ');
            position = position.play(move);
        }
        for (SearchPlan.Step step : plan.searches()) {
            SearchLimits limits = step.search().limits();
            line.append('\t')
                    .append(limits.lines() + " " + limits.firstNodes() + " " + step.nodes() + " "
                            + step.search().root().key());
        }
        return line.toString();
    }
}
