package org.kibitz.training.classifier;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import me.tongfei.progressbar.ProgressBar;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.models.classifier.Outputs;

/** Reads the positions that have a {@code [%eval]} score, game by game. */
final class ScoredGames {
    static final List<String> TRAINING = List.of("lichess/evals-train.pgn.zst", "lichess/clocks-train.pgn.zst");
    static final String TEST = "lichess/evals-test.pgn.zst";

    private ScoredGames() {}

    /** Hands over the first {@code limit} games that have scores. A bad game is named on {@code err} and left out. */
    static void read(Path file, int limit, PrintWriter err, Consumer<List<Scored>> games) throws IOException {
        try (PgnReader reader = PgnReader.open(file).onWarning(err::println);
                ProgressBar bar = Progress.bar("Games in " + file.getFileName(), Progress.UNKNOWN, err)) {
            int count = 0;
            for (PgnGame game = reader.next(); game != null && count < limit; game = reader.next()) {
                if (game.error() != null) {
                    err.println(game.error());
                    continue;
                }
                List<Scored> scored = scored(game);
                if (!scored.isEmpty()) {
                    games.accept(scored);
                    count++;
                    bar.step();
                }
            }
        }
    }

    private static List<Scored> scored(PgnGame game) {
        List<Scored> scored = new ArrayList<>();
        Position position = Objects.requireNonNull(game.start());
        for (PgnMove move : game.moves()) {
            position = position.play(move.move());
            Score score = move.eval();
            if (score != null) {
                scored.add(new Scored(position, cp(score, position)));
            }
        }
        return scored;
    }

    private static int cp(Score score, Position position) {
        if (score instanceof Score.Centipawns cp) {
            return Math.max(-Outputs.MAX_CP, Math.min(Outputs.MAX_CP, cp.value()));
        }
        int moves = ((Score.Mate) score).moves();
        // Mate in 0 has no sign: the side to move is mated.
        boolean whiteMates = moves == 0 ? position.turn() == Color.BLACK : moves > 0;
        return whiteMates ? Outputs.MAX_CP : -Outputs.MAX_CP;
    }
}
