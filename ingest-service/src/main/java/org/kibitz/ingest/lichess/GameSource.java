package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.JsonLines;
import org.kibitz.ingest.web.RetryLoop;

/** Follows one game on Lichess to its end. */
public record GameSource(LichessApi lichess, String name, String id, Timeline time) implements Source {
    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        FollowedGame game = new FollowedGame(lichess, id, name, feed);
        RetryLoop retries = new RetryLoop(feed, time, "there is no such game");
        retries.repeat(Duration.ZERO, () -> {
            try (JsonLines stream = game.open()) {
                while (stream != null && !game.over()) {
                    retries.reached();
                    JsonNode line = stream.next();
                    if (line == null) {
                        throw new IOException("Lichess closed the stream");
                    }
                    game.accept(line);
                }
            }
            return true;
        });
    }
}
