package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.JsonLines;
import org.kibitz.ingest.web.RetryLoop;

/** Follows each game on Lichess in which both players are on a list. The list's stream tells only of starts and ends. */
public record UserListSource(LichessApi lichess, String name, List<String> users, Timeline time) implements Source {
    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        RetryLoop retries = new RetryLoop(feed, time, "is kibitz.feeds.lichess-url right?");
        try (GameStreams games = new GameStreams(lichess, name, feed, time)) {
            retries.waitingWith(games::workFor).repeat(Duration.ZERO, () -> {
                try (JsonLines events = lichess.gamesBetween(users)) {
                    retries.reached();
                    while (!events.ended()) {
                        JsonNode event = events.poll(GameStreams.TURN_MS);
                        if (event != null && !new GameDescription(event).lastsDays()) {
                            games.add(event.path("id").asText(""));
                        }
                        games.work();
                    }
                }
                throw new IOException("Lichess closed the stream");
            });
        }
    }
}
