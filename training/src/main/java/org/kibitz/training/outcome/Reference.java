package org.kibitz.training.outcome;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.engine.WinPercent;
import org.kibitz.training.boost.Game;

/** The deep scores that Lichess left in a game's comments. */
final class Reference {
    private Reference() {}

    static boolean isIn(Game game) {
        return game.pgn().moves().stream().anyMatch(move -> move.eval() != null);
    }

    /** White's, after the move at this index; null where there is no score. */
    static @Nullable Double winPercent(Game game, int index) {
        Score score = index < 0 ? null : game.pgn().moves().get(index).eval();
        if (score instanceof Score.Centipawns cp) {
            return WinPercent.ofCentipawns(cp.value());
        }
        return score instanceof Score.Mate mate && mate.moves() != 0 ? WinPercent.ofMate(mate.moves()) : null;
    }

    /** After each move. */
    static List<Position> positions(Game game) {
        List<Position> positions = new ArrayList<>();
        Position position = requireNonNull(game.pgn().start());
        for (PgnMove move : game.pgn().moves()) {
            position = position.play(move.move());
            positions.add(position);
        }
        return positions;
    }
}
