package org.kibitz.ingest.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.chess.feature.Exchange;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchPriority;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.Searcher;

/** The opponent. It picks at random among sound moves, and plays its best only when clearly behind. */
public record ComputerPlayer(Searcher searcher, RandomGenerator random) {
    /** The most centipawns that a sound move gives away. */
    static final int SOUND = 70;

    static final int CLEARLY_BEHIND = -150;

    private static final int MATE = 10_000;
    private static final int OTHER_CANDIDATES = 5;
    private static final int TIMEOUT_SECONDS = 60;

    /**
     * A move, and the centipawns for the computer.
     *
     * @param before with the best move
     * @param after with this one
     */
    record Reply(Move move, int before, int after) {}

    /**
     * Waits for the engine.
     *
     * @throws CompletionException if it fails or does not answer
     */
    Reply reply(Position position) {
        SearchResult search = ask(position).join();
        int best = centipawns(search.best());
        List<Reply> sound = new ArrayList<>(
                List.of(new Reply(Uci.parse(position, search.best().move()), best, best)));
        SearchResult.Line second = search.second();
        if (best < CLEARLY_BEHIND || second == null || centipawns(second) < best - SOUND) {
            return sound.get(0);
        }
        sound.add(new Reply(Uci.parse(position, second.move()), best, centipawns(second)));
        Map<Move, CompletableFuture<SearchResult>> others = new LinkedHashMap<>();
        candidates(position, sound).forEach(move -> others.put(move, ask(position.play(move))));
        others.forEach((move, answer) -> {
            int after = -centipawns(answer.join().best());
            if (after >= best - SOUND) {
                sound.add(new Reply(move, best, after));
            }
        });
        return sound.get(random.nextInt(sound.size()));
    }

    /** The reply, unless it mates: then the move that wins most material and lets the game go on, if there is one. */
    Reply withoutMate(Position position, Reply reply) {
        if (!position.play(reply.move()).isCheckmate()) {
            return reply;
        }
        return position.legalMoves().stream()
                .filter(move -> !position.play(move).legalMoves().isEmpty())
                .max(Comparator.comparingInt(move -> Exchange.gain(position, move)))
                .map(move -> new Reply(move, reply.before(), reply.after()))
                .orElse(reply);
    }

    /** A few more moves that lose no material by an exchange on their square. */
    private List<Move> candidates(Position position, List<Reply> known) {
        List<Move> left = new ArrayList<>(position.legalMoves());
        known.forEach(reply -> left.remove(reply.move()));
        left.removeIf(move -> Exchange.gain(position, move) < 0
                || position.play(move).legalMoves().isEmpty());
        List<Move> drawn = new ArrayList<>();
        while (drawn.size() < OTHER_CANDIDATES && !left.isEmpty()) {
            drawn.add(left.remove(random.nextInt(left.size())));
        }
        return drawn;
    }

    private CompletableFuture<SearchResult> ask(Position position) {
        return searcher.search(Search.probe(position), SearchPriority.now(SearchPriority.Urgency.INTERACTIVE))
                .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }

    private static int centipawns(SearchResult.Line line) {
        return line.score().isMate()
                ? Integer.signum(line.score().value()) * MATE
                        - 100 * line.score().value()
                : line.score().value();
    }
}
