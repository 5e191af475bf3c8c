package org.kibitz.ingest.dgt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.ChangeFilter;
import org.kibitz.ingest.live.PgnSnapshot;
import org.kibitz.ingest.live.SnapshotReader;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.BufferedResponse;
import org.kibitz.ingest.web.HttpFetcher;
import org.kibitz.ingest.web.RetryLoop;
import org.kibitz.ingest.web.Urls;

/** Follows a PGN file on a web server. */
public final class PgnUrlSource implements Source {
    /** A cache on the way must ask the server, or it would hold the game up. */
    private static final Map<String, String> HEADERS = Map.of("Cache-Control", "no-cache");

    private static final List<String> USUAL_TAGS = List.of("Event", "Site", "Round", "White", "Black", "Result", "FEN");

    private final URI address;
    private final HttpFetcher web;
    private final Duration pause;
    private final Timeline time;
    private @Nullable BufferedResponse page;
    private final @Nullable Charset encoding;

    /** @param encoding of files that are not UTF-8 or UTF-16; null to have it guessed */
    public PgnUrlSource(URI address, HttpFetcher web, Duration pause, Timeline time, @Nullable Charset encoding) {
        this.address = address;
        this.web = web;
        this.pause = pause;
        this.time = time;
        this.encoding = encoding;
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        String name = Urls.withoutSecrets(address);
        ChangeFilter changes = new ChangeFilter(feed);
        LivePgnFile pgn = new LivePgnFile(name, name, name, encoding, changes, time);
        new RetryLoop(feed, time, null).repeat(pause, () -> {
            byte[] first = read();
            long checksum = LivePgnFile.checksum(first);
            if (pgn.wants(checksum)) {
                time.sleep(LivePgnFile.SETTLE_MS);
                byte[] second = read();
                // A file that is being rewritten can be empty at one of the two reads.
                if (holdsPgn(second, name)) {
                    pgn.publish(checksum, second, 0, (game, update) -> update.gameId());
                    changes.flush();
                } else if (!holdsPgn(first, name)) {
                    throw new IOException(second.length == 0 ? "the answer is empty" : "the answer holds no PGN");
                }
            }
            return false;
        });
    }

    /** Any text reads as a game with a bad first move, so it takes a good move or a tag that games have. */
    private static boolean holdsPgn(byte[] answer, String name) throws IOException {
        try (SnapshotReader games = SnapshotReader.ofFile(answer, name, name, name)) {
            for (PgnSnapshot next = games.next(); next != null; next = games.next()) {
                PgnGame game = next.pgn();
                if (!game.moves().isEmpty() || USUAL_TAGS.stream().anyMatch(tag -> game.tag(tag) != null)) {
                    return true;
                }
            }
            return false;
        }
    }

    private byte[] read() throws IOException, InterruptedException {
        BufferedResponse fresh = web.fetch(address, HEADERS, page == null ? null : page.etag());
        BufferedResponse current = page != null && fresh.unchanged() ? page : fresh;
        String start = new String(current.bytes(), 0, Math.min(current.bytes().length, 256), UTF_8);
        if (start.matches("(?is)\\W*<(!doctype|html).*")) {
            throw new IOException("this is a web page, not PGN; give the address of the PGN file itself");
        }
        page = current;
        return current.bytes();
    }
}
