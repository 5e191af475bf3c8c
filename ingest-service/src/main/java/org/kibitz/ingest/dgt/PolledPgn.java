package org.kibitz.ingest.dgt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.Ledger;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.Addresses;
import org.kibitz.ingest.web.Page;
import org.kibitz.ingest.web.Retries;
import org.kibitz.ingest.web.Web;

/** Follows a PGN file on a web server. */
public final class PolledPgn implements Source {
    /** A cache on the way must ask the server, or it would hold the game up. */
    private static final Map<String, String> HEADERS = Map.of("Cache-Control", "no-cache");

    private final URI address;
    private final Web web;
    private final Duration pause;
    private final Timeline time;
    private @Nullable Page page;

    public PolledPgn(URI address, Web web, Duration pause, Timeline time) {
        this.address = address;
        this.web = web;
        this.pause = pause;
        this.time = time;
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        String name = Addresses.withoutSecrets(address);
        Ledger ledger = new Ledger(feed);
        LivePgn pgn = new LivePgn(name, name, name, ledger, time);
        new Retries(feed, time, null).repeat(pause, () -> {
            long first = LivePgn.checksum(read());
            if (pgn.wants(first)) {
                time.sleep(LivePgn.SETTLE_MS);
                pgn.publish(first, read(), 0, (game, update) -> update.gameId());
                ledger.flush();
            }
            return false;
        });
    }

    private byte[] read() throws IOException, InterruptedException {
        Page fresh = web.fetch(address, HEADERS, page == null ? null : page.etag());
        Page current = page != null && fresh.unchanged() ? page : fresh;
        String start = new String(current.bytes(), 0, Math.min(current.bytes().length, 256), UTF_8);
        if (start.matches("(?is)\\W*<(!doctype|html).*")) {
            throw new IOException("this is a web page, not PGN; give the address of the PGN file itself");
        }
        page = current;
        return current.bytes();
    }
}
