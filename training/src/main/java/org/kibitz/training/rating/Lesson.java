package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.kibitz.chess.clock.Venue;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.PlyRecord;
import org.kibitz.rating.move.Clues;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.rating.move.Seen;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Weighted;

/**
 * One game's moves as the model sees them, and the ratings that it should find.
 *
 * @param losses as {@link Replay#losses}
 * @param board whether it was played over the board, so that its ratings are FIDE's
 */
record Lesson(
        Weighted source,
        List<Clues> moves,
        @SuppressWarnings("ArrayRecordComponent") float[] losses,
        boolean board) {
    /** Later moves tell little more, and would cost memory. */
    static final int MOST_PLIES = 140;

    static Lesson of(Weighted game, MoveReader reader, boolean board) {
        PgnGame pgn = game.game().pgn();
        List<Clues> moves = new ArrayList<>();
        MoveReader.Memory memory = MoveReader.Memory.START;
        for (Seen seen : Replay.of(pgn, board ? Venue.BOARD : Venue.LICHESS, MOST_PLIES)) {
            MoveReader.Read read = reader.read(seen, memory);
            moves.add(read.clues());
            memory = read.memory();
        }
        return new Lesson(game, List.copyOf(moves), Replay.losses(pgn, moves.size()), board);
    }

    /** The same game from the records that the service would get, which may have evals. */
    Lesson from(Line line, MoveReader reader) {
        List<Clues> judged = new ArrayList<>();
        MoveReader.Memory memory = MoveReader.Memory.START;
        for (PlyRecord move : line.moves()) {
            MoveReader.Read read = reader.read(move, memory);
            judged.add(read.clues());
            memory = read.memory();
        }
        return new Lesson(source, judged, losses, board);
    }

    Lesson changed(UnaryOperator<Clues> change) {
        return new Lesson(source, moves.stream().map(change).toList(), losses, board);
    }

    Game game() {
        return source.game();
    }

    boolean timed() {
        return moves.stream().anyMatch(Clues::timed);
    }
}
