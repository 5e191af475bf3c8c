package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.web.Backoff;
import org.kibitz.ingest.web.JsonLines;

/**
 * A game that is or was on TV. The TV feed joins in the middle, can lose lines, and tells no result. So its frames wait
 * until the game's own stream, which runs three plies late, has caught up with them; and the result is asked for.
 */
final class TvGame implements Closeable {
    private static final long ASK_EVERY_MS = 30_000;
    /** A pause that shows that a stream has sent the history that it has. */
    private static final long DRAINED_MS = 100;

    private static final int MAX_WAITING = 600;

    private final FollowedGame game;
    private final Timeline time;
    private final Backoff backoff = new Backoff();
    private final List<StreamFrame> waiting = new ArrayList<>();
    private @Nullable JsonLines history;
    private boolean onAir = true;
    private long askAt;
    private long retryAt;

    TvGame(FollowedGame game, Timeline time) {
        this.game = game;
        this.time = time;
        this.retryAt = time.millis();
        this.askAt = retryAt + ASK_EVERY_MS;
    }

    String id() {
        return game.id();
    }

    boolean over() {
        return game.over();
    }

    /** The feed starts to show this game, at this position. */
    void joined(StreamFrame frame) {
        onAir = true;
        waiting.clear();
        waiting.add(frame);
    }

    void moved(StreamFrame frame) throws InterruptedException {
        askAt = time.millis() + ASK_EVERY_MS;
        if (!game.over() && (!waiting.isEmpty() || !game.append(frame))) {
            waiting.add(frame);
            waiting.subList(0, Math.max(0, waiting.size() - MAX_WAITING)).clear();
        }
    }

    /** The feed has gone on to another game, most likely because this one is over. */
    void left() {
        onAir = false;
        askAt = time.millis();
        close();
    }

    /** Makes the requests that are due. After a failure it backs off. */
    void work() throws IOException, InterruptedException {
        if (game.over() || time.millis() < retryAt) {
            return;
        }
        try {
            splice();
            if (onAir && !waiting.isEmpty()) {
                catchUp();
            } else if (time.millis() >= askAt) {
                ask();
            }
        } catch (IOException e) {
            close();
            retryAt = time.millis() + backoff.after(e);
            throw e;
        }
    }

    private void catchUp() throws IOException, InterruptedException {
        boolean fresh = history == null;
        if (fresh) {
            history = game.open();
        }
        JsonLines stream = history;
        if (stream != null) {
            drain(stream, fresh ? DRAINED_MS : 0);
            splice();
        }
        if (game.over() || waiting.isEmpty()) {
            backoff.reset();
            close();
        } else if (stream != null && stream.ended()) {
            throw new IOException("Lichess closed the stream");
        }
    }

    private void ask() throws IOException, InterruptedException {
        game.export();
        if (game.exportMissing()) {
            try (JsonLines stream = game.open()) {
                if (stream != null) {
                    drain(stream, 5 * DRAINED_MS);
                }
            }
        }
        askAt = time.millis() + ASK_EVERY_MS;
    }

    private void drain(JsonLines stream, long pauseMs) throws IOException, InterruptedException {
        while (!game.over()) {
            JsonNode line = stream.poll(pauseMs);
            if (line == null) {
                return;
            }
            game.accept(line);
        }
    }

    /** Goes on with the waiting frames from the one that the game has reached, as far as they follow each other. */
    private void splice() throws InterruptedException {
        for (int index = waiting.size() - 1; index >= 0 && !game.over(); index--) {
            if (game.isAt(waiting.get(index))) {
                int next = index + 1;
                while (next < waiting.size() && game.append(waiting.get(next))) {
                    next++;
                }
                waiting.subList(0, next).clear();
                break;
            }
        }
        if (waiting.isEmpty()) {
            close();
        }
    }

    @Override
    public void close() {
        if (history != null) {
            history.close();
            history = null;
        }
    }
}
