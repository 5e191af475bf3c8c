package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.BoundedMap;
import org.kibitz.ingest.live.ChangeFilter;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.web.Backoff;
import org.kibitz.ingest.web.HttpStatusException;
import org.kibitz.ingest.web.IdleTimeoutException;
import org.kibitz.ingest.web.JsonLines;

/**
 * Follows several games to their ends on one thread, each on its own stream. Games that have no stream take turns to
 * ask for one, and each turn reads the game's export. So a game beyond Lichess's limit on streams is late, but whole.
 */
final class GameStreams implements AutoCloseable {
    /** How long the caller should wait between calls of {@link #work}. */
    static final long TURN_MS = 50;

    private static final long BUSY_PAUSE_MS = 2_000;
    private static final int MAX_WAITING = 1_000;

    private final LichessApi lichess;
    private final String name;
    private final Feed feed;
    private final ChangeFilter changes;
    private final Timeline time;
    private final BoundedMap<Boolean> known = new BoundedMap<>();
    private final Deque<FollowedGame> waiting = new ArrayDeque<>();
    private final Map<FollowedGame, JsonLines> streams = new LinkedHashMap<>();
    private final Backoff backoff = new Backoff();
    private long openAt = Long.MIN_VALUE;

    GameStreams(LichessApi lichess, String name, Feed feed, Timeline time) {
        this.lichess = lichess;
        this.name = name;
        this.feed = feed;
        this.changes = new ChangeFilter(feed);
        this.time = time;
    }

    /** Follows a game, unless it is or was followed, or this is no game's id. */
    void add(String id) {
        if (!LichessApi.isId(id) || known.put(id, true) != null) {
            return;
        }
        if (waiting.size() >= MAX_WAITING) {
            feed.badGame(name + ": too many games wait; gave up on "
                    + waiting.removeFirst().id());
        }
        waiting.add(new FollowedGame(lichess, id, name, feed));
    }

    /** Sends what the streams have, and opens at most one more. Trouble with one game leaves the others alone. */
    void work() throws InterruptedException {
        for (FollowedGame game : List.copyOf(streams.keySet())) {
            JsonLines stream = streams.get(game);
            if (stream != null && !drain(game, stream)) {
                streams.remove(game);
                stream.close();
            }
        }
        if (!waiting.isEmpty() && time.millis() >= openAt) {
            open(waiting.removeFirst());
        }
    }

    void workFor(long millis) throws InterruptedException {
        long until = time.millis() + millis;
        while (time.millis() < until) {
            work();
            time.sleep(TURN_MS);
        }
    }

    boolean streaming() {
        return !streams.isEmpty();
    }

    private void open(FollowedGame game) throws InterruptedException {
        try {
            JsonLines stream = game.open();
            if (stream != null) {
                streams.put(game, stream);
            }
        } catch (LichessApi.NoStreamLeft e) {
            changes.warning(name + ": " + e.getMessage() + ", so further games are polled in turn");
            waiting.add(game);
            openAt = time.millis() + BUSY_PAUSE_MS;
        } catch (IOException e) {
            retry(game, e);
        }
    }

    /** Whether the stream is still of use. */
    private boolean drain(FollowedGame game, JsonLines stream) throws InterruptedException {
        try {
            for (JsonNode line = stream.poll(0); line != null; line = stream.poll(0)) {
                game.accept(line);
                if (game.over()) {
                    backoff.reset();
                    return false;
                }
            }
            if (stream.ended()) {
                throw new IOException("Lichess closed the stream");
            }
            return true;
        } catch (IOException e) {
            retry(game, e);
            return false;
        }
    }

    private void retry(FollowedGame game, IOException failure) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (game.exportMissing() && failure instanceof HttpStatusException http && http.missing()) {
            feed.badGame(name + ": Lichess no longer has the game " + game.id());
            return;
        }
        waiting.add(game);
        if (!(failure instanceof IdleTimeoutException)) {
            changes.warning(name + ": game " + game.id() + ": " + failure.getMessage() + "; trying again");
            openAt = time.millis() + backoff.after(failure);
        }
    }

    @Override
    public void close() {
        streams.values().forEach(JsonLines::close);
    }
}
