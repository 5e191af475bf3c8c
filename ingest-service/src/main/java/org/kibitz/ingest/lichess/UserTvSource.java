package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.HttpStatusException;
import org.kibitz.ingest.web.RetryLoop;

/** Follows a Lichess user as their TV page does: the current or last game, and then each game that they start. */
public record UserTvSource(LichessApi lichess, String name, String user, Timeline time) implements Source {
    /** As often as Lichess's specification allows for a user's status. */
    private static final long STATUS_EVERY_MS = 5_000;
    /** A request can wait behind another source's export, and the game's moves would wait with it. */
    private static final long STATUS_IN_GAME_MS = 60_000;

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        RetryLoop retries = new RetryLoop(feed, time, "there is no such user");
        try (GameStreams games = new GameStreams(lichess, name, feed, time)) {
            retries.waitingWith(games::workFor).repeat(Duration.ZERO, () -> {
                JsonNode status = lichess.userStatus(user);
                retries.reached();
                addLatest(games);
                while (true) {
                    games.add(status.path("playingId").asText(""));
                    long askedAt = time.millis();
                    do {
                        games.workFor(STATUS_EVERY_MS);
                    } while (games.streaming() && time.millis() - askedAt < STATUS_IN_GAME_MS);
                    status = lichess.userStatus(user);
                }
            });
        }
    }

    /** After a fault too, since a game may have begun and ended meanwhile. */
    private void addLatest(GameStreams games) throws IOException, InterruptedException {
        try {
            GameDescription latest = new GameDescription(lichess.latestGame(user));
            if (!latest.lastsDays()) {
                games.add(latest.id());
            }
        } catch (HttpStatusException e) {
            // A user who has never played has none.
            if (!e.missing()) {
                throw e;
            }
        }
    }
}
