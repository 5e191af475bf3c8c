package org.kibitz.cli.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.Update;
import org.kibitz.ingest.PgnUpdates;

/**
 * The games that a benchmark plays.
 *
 * @param positions the one after each move
 */
record Workload(List<Update> games, List<Position> positions) {
    /** Whole games until there are enough moves. Only finished ones, since a live game may skip the engine. */
    static Workload read(PgnReader reader, String name, int moves) throws IOException {
        PgnUpdates updates = new PgnUpdates(name);
        List<Update> games = new ArrayList<>();
        List<Position> positions = new ArrayList<>();
        for (PgnGame game = reader.next(); game != null && positions.size() < moves; game = reader.next()) {
            Update update = updates.convert(game).update();
            Position position = game.start();
            if (update != null && position != null && game.error() == null && game.result() != null) {
                games.add(update);
                for (PgnMove move : game.moves()) {
                    position = position.play(move.move());
                    positions.add(position);
                }
            }
        }
        if (positions.isEmpty()) {
            throw new IOException(name + " holds no finished game with moves.");
        }
        return new Workload(games, positions);
    }

    int moves() {
        return positions.size();
    }

    /** The games under ids of their own, so that the pipeline takes each pass as new. */
    List<Update> pass(int number) {
        List<Update> renamed = new ArrayList<>();
        for (Update game : games) {
            String id = "pass" + number + "-game" + renamed.size();
            renamed.add(new Update(
                    game.source(),
                    id,
                    0,
                    game.moves(),
                    null,
                    true,
                    game.tags(),
                    game.result(),
                    game.termination(),
                    null));
        }
        return renamed;
    }
}
