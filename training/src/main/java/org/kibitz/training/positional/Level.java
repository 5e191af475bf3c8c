package org.kibitz.training.positional;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.training.Table;

/**
 * A position of a decisive engine game, with a score near zero from the engine that has just moved.
 *
 * @param game numbers the games of a file
 * @param agreed whether the other engine's score, a ply before, was within {@link #SERVED_CP} too
 */
public record Level(Position position, int cp, boolean agreed, boolean whiteWon, int game, String event) {
    public static final String TRAINING = "engine/train.pgn.zst";
    public static final String TEST = "engine/test.pgn.zst";
    /** The scores that the served model counts as level. */
    public static final int SERVED_CP = 10;

    /** Those with a score within {@code bandCp}, in the file's order. A bad game is named on {@code err} and left out. */
    public static List<Level> read(Path file, int bandCp, PrintWriter err) throws IOException {
        List<Level> levels = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(file).onWarning(err::println)) {
            int number = 0;
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                if (game.error() != null) {
                    err.println(game.error());
                } else if ("1-0".equals(game.result()) || "0-1".equals(game.result())) {
                    add(levels, game, number++, bandCp);
                }
            }
        }
        if (levels.isEmpty()) {
            throw new IllegalArgumentException(
                    file + " has no decisive game with an [%eval] within " + Table.number(bandCp / 100.0, 2) + ".");
        }
        return levels;
    }

    private static void add(List<Level> levels, PgnGame game, int number, int bandCp) {
        Position position = Objects.requireNonNull(game.start());
        boolean whiteWon = "1-0".equals(game.result());
        String event = Objects.requireNonNullElse(game.tag("Event"), "?");
        boolean agreed = false;
        for (PgnMove move : game.moves()) {
            position = position.play(move.move());
            int cp = move.eval() instanceof Score.Centipawns score ? score.value() : Integer.MAX_VALUE;
            if (Math.abs(cp) <= bandCp) {
                levels.add(new Level(position, cp, agreed, whiteWon, number, event));
            }
            agreed = Math.abs(cp) <= SERVED_CP;
        }
    }

    public static List<Level> within(List<Level> levels, int bandCp) {
        return levels.stream().filter(level -> Math.abs(level.cp()) <= bandCp).toList();
    }

    /** The paper's baseline, which gives a score of 0 to White. */
    public boolean engineFavoursWhite() {
        return cp >= 0;
    }

    public boolean whiteToMove() {
        return position.turn() == Color.WHITE;
    }
}
