package org.kibitz.ingest.lichess;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.kibitz.ingest.web.Body;
import org.kibitz.ingest.web.JsonLines;
import org.kibitz.ingest.web.Site;

/** The routes of Lichess's API that the sources use, within its limits on streams. Thread-safe. */
public final class Lichess {
    private static final String NDJSON = "application/x-ndjson";
    private static final String PGN = "application/x-chess-pgn";

    /** The streams that Lichess allows one address or account, shared by all of this process's sources. */
    public static final class Streams {
        private final Semaphore games = new Semaphore(8);
        private final Semaphore broadcasts;
        private final String noBroadcastLeft;

        public Streams(boolean hasToken) {
            broadcasts = new Semaphore(hasToken ? 8 : 2);
            noBroadcastLeft = hasToken
                    ? "Lichess allows 8 broadcasts at once, and all are in use"
                    : "Lichess allows 2 broadcasts at once (8 with LICHESS_TOKEN), and both are in use";
        }
    }

    private final Site site;
    private final Streams streams;

    public Lichess(Site site, Streams streams) {
        this.site = site;
        this.streams = streams;
    }

    JsonLines gameStream(String id) throws IOException, InterruptedException {
        String noneLeft = "Lichess allows 8 game streams at once, and all are in use";
        return new JsonLines(counted("/api/stream/game/" + id, NDJSON, streams.games, noneLeft));
    }

    JsonNode gameExport(String id) throws IOException, InterruptedException {
        return site.fetch("/game/export/" + id + "?clocks=true&evals=false", "application/json", null)
                .json();
    }

    /** @param channel empty for the top game */
    JsonLines tvFeed(String channel) throws IOException, InterruptedException {
        return new JsonLines(site.stream(channel.isEmpty() ? "/api/tv/feed" : "/api/tv/" + channel + "/feed", NDJSON));
    }

    Body broadcastStream(boolean tournament, String id) throws IOException, InterruptedException {
        String path = "/api/stream/broadcast/" + (tournament ? "tour/" : "round/") + id + ".pgn";
        return counted(path, PGN, streams.broadcasts, streams.noBroadcastLeft);
    }

    byte[] tournamentExport(String id) throws IOException, InterruptedException {
        return site.fetch("/api/broadcast/" + id + ".pgn", PGN, null).bytes();
    }

    /** A user's finished games from this time on, oldest first. */
    List<JsonNode> userGames(String user, long sinceMs, int most) throws IOException, InterruptedException {
        String query = "?sort=dateAsc&clocks=true&max=" + most + (sinceMs > 0 ? "&since=" + sinceMs : "");
        byte[] page =
                site.fetch("/api/games/user/" + user + query, NDJSON, null).bytes();
        List<JsonNode> games = new ArrayList<>();
        for (String line : new String(page, UTF_8).lines().toList()) {
            if (!line.isBlank()) {
                games.add(JsonLines.parse(line.getBytes(UTF_8)));
            }
        }
        return games;
    }

    private Body counted(String path, String accept, Semaphore free, String noneLeft)
            throws IOException, InterruptedException {
        if (!free.tryAcquire()) {
            throw new IOException(noneLeft);
        }
        Body body = null;
        try {
            body = site.stream(path, accept);
            return body.whenClosed(free::release);
        } finally {
            if (body == null) {
                free.release();
            }
        }
    }
}
