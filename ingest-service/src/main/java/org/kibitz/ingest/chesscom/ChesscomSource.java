package org.kibitz.ingest.chesscom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Variants;
import org.kibitz.events.GameTags;
import org.kibitz.events.Terminations;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.BoundedMap;
import org.kibitz.ingest.live.ChangeFilter;
import org.kibitz.ingest.live.PgnSnapshot;
import org.kibitz.ingest.live.SnapshotReader;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.BufferedResponse;
import org.kibitz.ingest.web.HttpStatusException;
import org.kibitz.ingest.web.RateLimitedClient;
import org.kibitz.ingest.web.RetryLoop;

/** Reads a Chess.com player's monthly archives, oldest first, and then each new game that they list. */
public final class ChesscomSource implements Source {
    private static final String JSON = "application/json";
    private static final Pattern MONTH = Pattern.compile(".*/games/(\\d{4}/\\d{2})/?");
    private static final Pattern TOURNAMENT = Pattern.compile(".*/pub/tournament/([\\w-]{1,200})/?");
    private static final int LONGEST_EVENT = 1_000;
    /** The site lists a game late, so the month before the newest can still grow. */
    private static final int OPEN_MONTHS = 2;
    /** After so many failures in a row, a month no longer holds up those after it. */
    private static final int PATIENCE = 4;
    /** The site sometimes answers 404 for a real account. So many retries take 15 to 30 s. */
    private static final int STRAY_MISSES = 5;

    /** How far one month has been read. */
    private static final class Month {
        private final Set<String> games = new HashSet<>();
        private @Nullable String etag;
        private int failures;
        private boolean closed;
    }

    private final RateLimitedClient site;
    private final String name;
    private final String path;
    private final Duration pause;
    private final Timeline time;
    private final TreeMap<String, Month> months = new TreeMap<>();
    private final BoundedMap<String> tournaments = new BoundedMap<>();
    private @Nullable String listEtag;

    public ChesscomSource(RateLimitedClient site, String name, String user, Duration pause, Timeline time) {
        this.site = site;
        this.name = name;
        this.path = "/player/" + user + "/games/";
        this.pause = pause;
        this.time = time;
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        ChangeFilter changes = new ChangeFilter(feed);
        RetryLoop retries = new RetryLoop(feed, time, "there is no such player").toleratingMisses(STRAY_MISSES);
        retries.repeat(pause, () -> {
            list();
            retries.reached();
            for (Map.Entry<String, Month> month : months.entrySet()) {
                if (!month.getValue().closed) {
                    tryMonth(month.getKey(), month.getValue(), changes);
                }
            }
            return false;
        });
    }

    /** Oldest first. Only the month is taken from a listed address, so that no answer can send requests elsewhere. */
    public static List<String> monthsIn(JsonNode addresses) {
        return addresses
                .valueStream()
                .map(address -> MONTH.matcher(address.asText()))
                .filter(Matcher::matches)
                .map(month -> month.group(1))
                .distinct()
                .sorted()
                .toList();
    }

    private void list() throws IOException, InterruptedException {
        BufferedResponse page = site.fetch(path + "archives", JSON, listEtag);
        if (page.unchanged()) {
            return;
        }
        monthsIn(page.list("archives")).forEach(month -> months.putIfAbsent(month, new Month()));
        listEtag = page.etag();
    }

    private void tryMonth(String key, Month month, ChangeFilter changes) throws IOException, InterruptedException {
        try {
            read(key, month, changes);
            month.failures = 0;
        } catch (IOException e) {
            boolean missing = e instanceof HttpStatusException http && http.missing();
            boolean paused = e instanceof HttpStatusException http && http.waitMs() > 0;
            if (paused || (!missing && ++month.failures < PATIENCE)) {
                throw e;
            }
            changes.warning(name + ": " + key + " is passed over until it can be read: " + e.getMessage());
        }
    }

    private void read(String key, Month month, ChangeFilter changes) throws IOException, InterruptedException {
        BufferedResponse page = site.fetch(path + key, JSON, month.etag);
        if (!page.unchanged()) {
            for (JsonNode game : page.list("games")) {
                String id = game.path("url").asText(game.path("uuid").asText(""));
                if (!month.games.contains(id) && send(game, id, changes)) {
                    month.games.add(id);
                }
            }
            month.etag = page.etag();
        }
        if (months.tailMap(key, true).size() > OPEN_MONTHS) {
            month.closed = true;
            month.games.clear();
        }
    }

    /** False if the game is worth another look when its month changes. */
    private boolean send(JsonNode game, String address, ChangeFilter changes) throws IOException, InterruptedException {
        try {
            Variants.start(game.path("rules").asText("chess"), null);
        } catch (IllegalArgumentException e) {
            changes.badGame(address, address + ": " + e.getMessage());
            return true;
        }
        String pgn = game.path("pgn").asText("").strip();
        if (pgn.startsWith("[") && !pgn.contains("[Link ") && address.matches("https://[\\w./-]+")) {
            pgn = "[Link \"" + address + "\"]\n" + pgn;
        }
        try (SnapshotReader text = SnapshotReader.ofFile((pgn + "\n").getBytes(UTF_8), address, address, name)) {
            PgnSnapshot snapshot = text.next();
            if (snapshot == null) {
                changes.badGame(address, address + ": the archive has no PGN for this game");
                return false;
            }
            snapshot.report(changes);
            if (snapshot.update() != null) {
                changes.send(inTournament(
                        withForfeit(snapshot.update()), game.path("tournament").asText("")));
            }
            return !address.isEmpty();
        }
    }

    /** The site gives a plain win where the loser never made a move. */
    private static Update withForfeit(Update game) {
        boolean lostUnmoved = "1-0".equals(game.result())
                ? game.moves().size() < 2
                : "0-1".equals(game.result()) && game.moves().isEmpty();
        return lostUnmoved && game.tags().fen() == null ? game.withEnding(game.result(), Terminations.FORFEIT) : game;
    }

    /** The PGN's event is "Live Chess" in a tournament too. */
    private Update inTournament(Update game, String address) throws IOException, InterruptedException {
        Matcher id = TOURNAMENT.matcher(address);
        String event = id.matches() ? tournamentName(id.group(1)) : "";
        GameTags tags = game.tags();
        return event.isEmpty()
                ? game
                : game.withIdentity(game.source(), game.gameId(), tags.withPlace(event, tags.round(), tags.board()));
    }

    /** Empty if the site does not give it, which must cost no game. */
    private String tournamentName(String id) throws IOException, InterruptedException {
        String known = tournaments.get(id);
        if (known != null) {
            return known;
        }
        String given = "";
        try {
            given = site.fetch("/tournament/" + id, JSON, null)
                    .json()
                    .path("name")
                    .asText("")
                    .strip();
        } catch (HttpStatusException e) {
            if (e.waitMs() > 0) {
                throw e;
            }
        }
        String event = given.length() <= LONGEST_EVENT ? given : "";
        tournaments.put(id, event);
        return event;
    }
}
