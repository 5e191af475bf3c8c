package org.kibitz.cli.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.ingest.PgnUpdates;

/**
 * A file's finished games, in order and under new ids. It reads on demand, since a faster machine plays more games,
 * and starts again at the file's end.
 */
final class GameSupply implements AutoCloseable {
    private final Source source;
    private final String name;
    private final PgnUpdates updates;
    private @Nullable PgnReader reader;
    private int taken;
    private boolean repeated;

    /** Opens the file at its beginning. */
    interface Source {
        PgnReader open() throws IOException;
    }

    record Game(String id, Update update, Position start, List<Move> moves) {
        int plies() {
            return moves.size();
        }

        Update whole() {
            return part(0, plies(), true);
        }

        /** The plies after {@code from} up to {@code to}. Only a game's beginning names its players. */
        Update part(int from, int to, boolean withResult) {
            return new Update(
                    "bench",
                    id,
                    from,
                    update.moves().subList(from, to),
                    null,
                    false,
                    from == 0 ? update.tags() : GameTags.NONE,
                    withResult ? update.result() : null,
                    withResult ? update.termination() : null,
                    null);
        }
    }

    GameSupply(Source source, String name) {
        this.source = source;
        this.name = name;
        updates = new PgnUpdates(name);
    }

    static int plies(List<Game> games) {
        return games.stream().mapToInt(Game::plies).sum();
    }

    Game next() throws IOException {
        Game game = read();
        if (game == null) {
            close();
            repeated = true;
            game = read();
        }
        if (game == null) {
            throw new IOException(name + " holds no finished game with moves.");
        }
        taken++;
        return game;
    }

    /** Whole games with at least this many moves in all. */
    List<Game> take(int moves) throws IOException {
        List<Game> games = new ArrayList<>();
        for (int held = 0; held < moves; held += games.get(games.size() - 1).plies()) {
            games.add(next());
        }
        return games;
    }

    /** The same games from this one on, for a server that has seen none. */
    GameSupply from(int number) throws IOException {
        GameSupply rest = new GameSupply(source, name);
        while (rest.taken < number) {
            rest.next();
        }
        return rest;
    }

    /** Whether a game has been used twice, which inflates the cache's hit rate. */
    boolean hasRepeated() {
        return repeated;
    }

    @Override
    public void close() throws IOException {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }

    /** The next game that can be played, or null at the file's end. */
    private @Nullable Game read() throws IOException {
        if (reader == null) {
            reader = source.open();
        }
        for (PgnGame game = reader.next(); game != null; game = reader.next()) {
            Update update = updates.convert(game);
            Position start = game.start();
            if (update != null
                    && start != null
                    && game.error() == null
                    && game.result() != null
                    && game.moves().size() > 1) {
                List<Move> moves = game.moves().stream().map(PgnMove::move).toList();
                return new Game("game" + taken, update, start, moves);
            }
        }
        return null;
    }
}
