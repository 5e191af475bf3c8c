package org.kibitz.cli.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.ingest.PgnUpdates;

/** A file's finished games, dealt in order under ids that no service has seen. It starts again when it runs out. */
final class Deck {
    private final List<Game> games;
    private final AtomicInteger dealt = new AtomicInteger();

    record Game(Update update, Position start, List<Move> moves) {
        /** The position after each move. */
        List<Position> positions() {
            List<Position> positions = new ArrayList<>();
            Position position = start;
            for (Move move : moves) {
                position = position.play(move);
                positions.add(position);
            }
            return positions;
        }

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
                    update.gameId(),
                    from,
                    update.moves().subList(from, to),
                    null,
                    false,
                    from == 0 ? update.tags() : GameTags.NONE,
                    withResult ? update.result() : null,
                    withResult ? update.termination() : null,
                    null);
        }

        private Game named(String id) {
            return new Game(
                    new Update(
                            "bench",
                            id,
                            0,
                            update.moves(),
                            null,
                            false,
                            update.tags(),
                            update.result(),
                            update.termination(),
                            null),
                    start,
                    moves);
        }
    }

    private Deck(List<Game> games) {
        this.games = games;
    }

    static Deck read(PgnReader reader, String name, long mostMoves) throws IOException {
        PgnUpdates updates = new PgnUpdates(name);
        List<Game> games = new ArrayList<>();
        int moves = 0;
        for (PgnGame game = reader.next(); game != null && moves < mostMoves; game = reader.next()) {
            Update update = updates.convert(game).update();
            Position start = game.start();
            if (update != null
                    && start != null
                    && game.error() == null
                    && game.result() != null
                    && game.moves().size() > 1) {
                games.add(new Game(
                        update, start, game.moves().stream().map(PgnMove::move).toList()));
                moves += game.moves().size();
            }
        }
        if (games.isEmpty()) {
            throw new IOException(name + " holds no finished game with moves.");
        }
        return new Deck(games);
    }

    static int plies(List<Game> games) {
        return games.stream().mapToInt(Game::plies).sum();
    }

    Game next() {
        int number = dealt.getAndIncrement();
        return games.get(number % games.size()).named("game" + number);
    }

    /** Whole games until they have so many moves. */
    List<Game> deal(int moves) {
        List<Game> hand = new ArrayList<>();
        for (int held = 0; held < moves; held += hand.get(hand.size() - 1).plies()) {
            hand.add(next());
        }
        return hand;
    }

    /** The same games from this one on, for a server that has seen none. */
    Deck from(int number) {
        Deck rest = new Deck(games);
        rest.dealt.set(number);
        return rest;
    }

    /** Whether a game has been dealt twice, which flatters a cache. */
    boolean hasRepeated() {
        return dealt.get() > games.size();
    }
}
