package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.ChangeFilter;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.IdleTimeoutException;
import org.kibitz.ingest.web.JsonLines;
import org.kibitz.ingest.web.RetryLoop;

/** Follows a Lichess TV channel: each featured game from its first move to its result. */
public final class TvSource implements Source {
    private static final long TURN_MS = 100;
    private static final int MAX_UNFINISHED = 20;

    private final LichessApi lichess;
    private final String name;
    private final String channel;
    private final Timeline time;
    private final Map<String, TvGame> games = new LinkedHashMap<>();
    private @Nullable TvGame onAir;

    /** @param channel empty for the top game */
    public TvSource(LichessApi lichess, String name, String channel, Timeline time) {
        this.lichess = lichess;
        this.name = name;
        this.channel = channel;
        this.time = time;
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        ChangeFilter changes = new ChangeFilter(feed);
        RetryLoop retries = new RetryLoop(feed, time, "there is no such channel");
        retries.repeat(Duration.ZERO, () -> {
            try (JsonLines tv = lichess.tvFeed(channel)) {
                retries.reached();
                while (!tv.ended() && !Thread.currentThread().isInterrupted()) {
                    JsonNode line = tv.poll(TURN_MS);
                    if (line != null) {
                        accept(line, feed);
                    }
                    work(changes);
                }
            } finally {
                games.values().forEach(TvGame::close);
            }
            throw new IOException("Lichess closed the stream");
        });
    }

    private void accept(JsonNode line, Feed feed) throws InterruptedException {
        String kind = line.path("t").asText("");
        JsonNode data = line.path("d");
        if (kind.equals("featured")) {
            feature(data.path("id").asText(""), StreamFrame.of(data), feed);
        } else if (kind.equals("fen") && onAir != null) {
            onAir.moved(StreamFrame.of(data));
        }
    }

    private void feature(String id, StreamFrame frame, Feed feed) {
        if (onAir != null && !onAir.id().equals(id)) {
            onAir.left();
        }
        if (!LichessApi.isId(id)) {
            feed.warning(name + ": skipped a featured game that has no id");
            onAir = null;
            return;
        }
        games.values().removeIf(game -> game.over() && !game.id().equals(id));
        onAir = games.computeIfAbsent(id, key -> new TvGame(new FollowedGame(lichess, key, name, feed), time));
        onAir.joined(frame);
        if (games.size() > MAX_UNFINISHED) {
            String oldest = games.keySet().iterator().next();
            games.remove(oldest);
            feed.warning(name + ": gave up waiting for the result of game " + oldest);
        }
    }

    /** Trouble with one game leaves the channel's stream open. */
    private void work(ChangeFilter changes) throws InterruptedException {
        for (TvGame game : games.values()) {
            try {
                game.work();
            } catch (IOException e) {
                if (!(e instanceof IdleTimeoutException)
                        && !Thread.currentThread().isInterrupted()) {
                    changes.warning(name + ": game " + game.id() + ": " + e.getMessage() + "; trying again");
                }
            }
        }
    }
}
