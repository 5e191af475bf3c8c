package org.kibitz.ingest.play;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.events.GameIds;
import org.kibitz.events.Side;
import org.kibitz.events.Update;
import org.kibitz.http.Problem;

/**
 * Every game against the computer. Thread-safe, and no call waits for the engine. A game is known by a key that its page
 * made up and keeps. Its public id is a digest of the key, so a spectator cannot move for the player.
 */
public final class PlaySessions {
    static final int MAX_GAMES = 500;

    /** The computer does not mate before the person has made this many moves, the fewest that get a rating. */
    static final int FEWEST_MOVES = 10;

    /** How long a game waits for a page that is gone, and how long it is remembered when over. */
    static final Duration IDLE_TIMEOUT = Duration.ofMinutes(15);

    private static final System.Logger LOG = System.getLogger(PlaySessions.class.getName());
    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9_-]{16,64}");

    private final ComputerPlayer computer;
    private final Executor executor;
    private final Consumer<Update> pipeline;
    private final Clock clock;
    private final Map<String, PlaySession> matches = new ConcurrentHashMap<>();

    /** @param pipeline gets the whole game after every change, so one that is lost is made good by the next */
    public PlaySessions(ComputerPlayer computer, Executor executor, Consumer<Update> pipeline, Clock clock) {
        this.computer = computer;
        this.executor = executor;
        this.pipeline = pipeline;
        this.clock = clock;
    }

    /** Starts a game, or takes up one that this server has forgotten. A game that it knows stays as it is. */
    public MatchView open(String key, Side color, List<MatchView.Ply> earlier) {
        if (!KEY.matcher(key).matches()) {
            throw Problem.badRequest("a game's key is 16 to 64 letters, digits, - or _");
        }
        if (!matches.containsKey(key) && matches.size() >= MAX_GAMES) {
            throw Problem.of(503, "all " + MAX_GAMES + " boards are taken; try again in a few minutes");
        }
        matches.computeIfAbsent(
                key,
                unused -> new PlaySession(
                        PlaySession.SOURCE + "-" + GameIds.digest(key), color, earlier, clock.instant()));
        return act(key, match -> true);
    }

    public MatchView look(String key) {
        return act(key, match -> match.flag(clock.instant(), Duration.ZERO));
    }

    public MatchView play(String key, int ply, @Nullable String uci, @Nullable Long spentMs) {
        return act(key, match -> match.play(ply, uci, spentMs, clock.instant()));
    }

    public MatchView resign(String key) {
        return act(key, match -> match.resign(clock.instant()));
    }

    /** Ends the games that were abandoned, and forgets those that are long over or never began. */
    public void sweep() {
        Instant now = clock.instant();
        matches.forEach((key, match) -> {
            synchronized (match) {
                if (match.flag(now, IDLE_TIMEOUT)) {
                    publish(match);
                } else if ((match.over() || !match.begun())
                        && match.changed().plus(IDLE_TIMEOUT).isBefore(now)) {
                    matches.remove(key);
                }
            }
        });
    }

    private MatchView act(String key, Predicate<PlaySession> changes) {
        PlaySession match = matches.get(key);
        if (match == null) {
            throw Problem.notFound("there is no game with this key");
        }
        synchronized (match) {
            if (changes.test(match)) {
                publish(match);
            }
            if (match.computersTurn() && !match.thinking) {
                Position position = match.position();
                match.thinking = true;
                boolean mayMate = match.ownMoves() >= FEWEST_MOVES;
                executor.execute(() -> think(match, position, mayMate));
            }
            return match.view(clock.instant());
        }
    }

    private void think(PlaySession match, Position position, boolean mayMate) {
        ComputerPlayer.Reply reply = null;
        try {
            reply = computer.reply(position);
            reply = mayMate ? reply : computer.withoutMate(position, reply);
        } catch (RuntimeException e) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The computer found no move, and tries again when its player next asks: " + e);
        }
        synchronized (match) {
            match.thinking = false;
            if (reply != null && match.computersTurn()) {
                match.answer(reply, clock.instant());
                publish(match);
            }
        }
    }

    private void publish(PlaySession match) {
        if (match.begun()) {
            pipeline.accept(match.update(clock.instant()));
        }
    }
}
