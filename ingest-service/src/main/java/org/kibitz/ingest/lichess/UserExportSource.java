package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.BoundedMap;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.RetryLoop;

/**
 * Reads a Lichess user's finished games, oldest first, and ends. It asks for a page at a time, so that a cut costs
 * little and the live sources' requests get their turn.
 */
public final class UserExportSource implements Source {
    private static final int PAGE = 100;

    private final LichessApi lichess;
    private final String name;
    private final String user;
    private final Timeline time;
    private final BoundedMap<Boolean> seen = new BoundedMap<>();
    private long since;

    /** @param since games that began before it are left out */
    public UserExportSource(LichessApi lichess, String name, String user, Instant since, Timeline time) {
        this.lichess = lichess;
        this.name = name;
        this.user = user;
        this.since = since.toEpochMilli();
        this.time = time;
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        new RetryLoop(feed, time, "there is no such user").repeat(Duration.ZERO, () -> !page(feed));
    }

    /** Whether the page held a new game. Pages overlap, since two games can start in the same millisecond. */
    private boolean page(Feed feed) throws IOException, InterruptedException {
        boolean news = false;
        for (JsonNode json : lichess.userGames(user, since, PAGE)) {
            GameDescription game = new GameDescription(json);
            if (game.id().isEmpty()) {
                throw new IOException("the answer is not a list of games");
            }
            if (seen.put(game.id(), true) == null) {
                news = true;
                new FollowedGame(lichess, game.id(), name, feed).adopt(game);
            }
            since = Math.max(since, game.createdAt());
        }
        return news;
    }
}
