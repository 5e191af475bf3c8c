package org.kibitz.ingest.dgt;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.Ledger;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.HttpFailure;
import org.kibitz.ingest.web.Retries;
import org.kibitz.ingest.web.Site;

/**
 * Follows a tournament on LiveChess Cloud, where each board is a file of its own. Boards in play are read at every
 * poll, and the others when their pairing changes or now and then.
 */
public final class Cloud implements Source {
    private static final String JSON = "application/json";
    private static final long IDLE_ROUND_MS = 60_000;
    private static final long IDLE_BOARD_MS = 600_000;

    /** What a round's or board's entry in the list above it said when it was last read. */
    private record Visit(JsonNode entry, long at, boolean playing) {}

    private final Site site;
    private final String name;
    private final String id;
    private final int onlyRound;
    private final Duration pause;
    private final Timeline time;
    private final Map<String, Visit> visits = new HashMap<>();

    /** @param onlyRound 0 for all */
    public Cloud(Site site, String name, String id, int onlyRound, Duration pause, Timeline time) {
        this.site = site;
        this.name = name;
        this.id = id;
        this.onlyRound = onlyRound;
        this.pause = pause;
        this.time = time;
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        Ledger ledger = new Ledger(feed);
        new Retries(feed, time, null).repeat(pause, () -> {
            poll(ledger);
            return false;
        });
    }

    /** Of the rounds not in play only one is read at each poll, so that old rounds do not hold up the live one. */
    private void poll(Ledger ledger) throws IOException, InterruptedException {
        JsonNode tournament = fetch("tournament.json");
        if (!tournament.path("rounds").isArray()) {
            throw new IOException("the answer lists no rounds");
        }
        CloudGames games = new CloudGames(name, id, tournament);
        int idle = 0;
        for (int round = 1; round <= tournament.path("rounds").size(); round++) {
            JsonNode entry = tournament.path("rounds").path(round - 1);
            if (entry.path("count").asInt() == 0 || (onlyRound != 0 && round != onlyRound)) {
                continue;
            }
            Visit last = visits.get("round-" + round);
            if (entry.path("live").asInt() > 0 || (last != null && last.playing())) {
                round(round, entry, games, ledger);
            } else if (due(last, entry, IDLE_ROUND_MS) && (idle == 0 || visitedAt(round) < visitedAt(idle))) {
                idle = round;
            }
        }
        if (idle > 0) {
            round(idle, tournament.path("rounds").path(idle - 1), games, ledger);
        }
    }

    private long visitedAt(int round) {
        Visit last = visits.get("round-" + round);
        return last == null ? Long.MIN_VALUE : last.at();
    }

    private void round(int round, JsonNode entry, CloudGames games, Ledger ledger)
            throws IOException, InterruptedException {
        JsonNode index = fetchIfThere("round-" + round + "/index.json");
        boolean live = entry.path("live").asInt() > 0;
        boolean failed = false;
        for (int board = 1; board <= index.path("pairings").size(); board++) {
            JsonNode pairing = index.path("pairings").path(board - 1);
            String file = "round-" + round + "/game-" + board + ".json";
            Visit last = visits.get(file);
            if (!due(last, pairing, IDLE_BOARD_MS) && !(last != null && last.playing())) {
                continue;
            }
            try {
                JsonNode game = fetchIfThere(file);
                Update snapshot =
                        games.snapshot(round, board, index.path("date").asText(""), pairing, game);
                ledger.send(snapshot);
                visits.put(
                        file,
                        new Visit(
                                pairing,
                                time.millis(),
                                snapshot.result() == null || game.path("live").asBoolean()));
            } catch (IllegalArgumentException e) {
                ledger.badGame(file, name + ": round " + round + ", board " + board + ": " + e.getMessage());
            } catch (HttpFailure e) {
                if (e.waitMs() > 0) {
                    throw e;
                }
                // One board that the server cannot give must not slow the others.
                ledger.warning(name + ": round " + round + ", board " + board + ": " + e.getMessage());
                failed = true;
            }
        }
        visits.put("round-" + round, new Visit(entry, time.millis(), live || failed));
    }

    private boolean due(@Nullable Visit last, JsonNode entry, long idleMs) {
        return last == null || !last.entry().equals(entry) || time.millis() - last.at() >= idleMs;
    }

    private JsonNode fetchIfThere(String file) throws IOException, InterruptedException {
        try {
            return fetch(file);
        } catch (HttpFailure e) {
            if (e.missing()) {
                return MissingNode.getInstance();
            }
            throw e;
        }
    }

    private JsonNode fetch(String file) throws IOException, InterruptedException {
        return site.fetch("/get/" + id + "/" + file, JSON, null).json();
    }
}
