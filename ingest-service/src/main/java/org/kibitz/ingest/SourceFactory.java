package org.kibitz.ingest;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.chesscom.PlayerArchives;
import org.kibitz.ingest.dgt.Cloud;
import org.kibitz.ingest.dgt.PolledPgn;
import org.kibitz.ingest.dgt.Watch;
import org.kibitz.ingest.lichess.Broadcast;
import org.kibitz.ingest.lichess.GameStream;
import org.kibitz.ingest.lichess.GamesBetween;
import org.kibitz.ingest.lichess.Lichess;
import org.kibitz.ingest.lichess.Tv;
import org.kibitz.ingest.lichess.UserExport;
import org.kibitz.ingest.lichess.UserTv;
import org.kibitz.ingest.replay.Replay;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.AddressCheck;
import org.kibitz.ingest.web.Site;
import org.kibitz.ingest.web.Web;

/**
 * Makes the source that a {@link SourceSpec} names. The sources of one factory share each site's limits, so a process
 * has one. Thread-safe.
 */
public final class SourceFactory {
    private static final String SAMPLES = "/kibitz-samples.pgn";

    private final Speed speed;
    private final int boards;
    private final Timeline time;
    private final FeedOptions options;
    private final Site.Turns lichessTurns = new Site.Turns(1);
    private final Site.Turns chesscomTurns = new Site.Turns(1);
    private final Site.Turns livechessTurns = new Site.Turns(Cloud.REQUESTS_AT_ONCE);
    private final Lichess.Streams lichessStreams;
    private @Nullable Charset encoding;

    /** @param boards how many games of one file are replayed at once */
    public SourceFactory(Speed speed, int boards, Timeline time, FeedOptions options) {
        if (boards < 1) {
            throw new IllegalArgumentException("a replay needs at least one board, not " + boards);
        }
        this.speed = speed;
        this.boards = boards;
        this.time = time;
        this.options = options;
        this.lichessStreams = new Lichess.Streams(options.lichessToken() != null);
    }

    /** Names the encoding of files that are not UTF-8 or UTF-16; null to have it guessed. */
    public SourceFactory encoding(@Nullable Charset charset) {
        encoding = charset;
        return this;
    }

    /** A source that is run once. Nothing is opened until then. */
    public Source create(SourceSpec spec) {
        return create(spec, AddressCheck.ANY, path -> true);
    }

    /** The same, with a check on every address that it asks and on every file and folder that it watches. */
    public Source create(SourceSpec spec, AddressCheck check, Predicate<Path> readable) {
        String name = spec.listedName();
        FeedOptions.Timing timing = options.timing();
        Web web = new Web(timing.silence(), check);
        if (spec instanceof SourceSpec.File file) {
            return new Replay(name, () -> Files.newInputStream(file.path()), speed, boards, time).encoding(encoding);
        }
        if (spec instanceof SourceSpec.Samples) {
            return new Replay("samples", SourceFactory::samples, speed, boards, time);
        }
        if (spec instanceof SourceSpec.Pushed) {
            return feed -> new CountDownLatch(1).await();
        }
        if (spec instanceof SourceSpec.Watched watched) {
            return new Watch(watched.path(), readable, name, timing.watch(), time).encoding(encoding);
        }
        if (spec instanceof SourceSpec.Url url) {
            return new PolledPgn(url.address(), web, timing.url(), time).encoding(encoding);
        }
        if (spec instanceof SourceSpec.LiveChess cloud) {
            Site.Access access = new Site.Access(options.livechess(), null, null, "is the tournament public?");
            Site site = new Site(web, access, livechessTurns, time);
            return new Cloud(site, name, cloud.id(), cloud.round(), timing.livechess(), time);
        }
        if (spec instanceof SourceSpec.Chesscom player) {
            String advice = "Chess.com wants to know who asks: set kibitz.feeds.contact to your e-mail address";
            Site.Access access = new Site.Access(options.chesscom(), options.contact(), null, advice);
            return new PlayerArchives(
                    new Site(web, access, chesscomTurns, time), name, player.user(), timing.chesscom(), time);
        }
        return fromLichess(spec, web);
    }

    private Source fromLichess(SourceSpec spec, Web web) {
        String advice = "set LICHESS_TOKEN to a valid token, with the scope study:read for a broadcast";
        Site.Access access = new Site.Access(options.lichess(), options.contact(), options.lichessToken(), advice);
        Lichess lichess = new Lichess(new Site(web, access, lichessTurns, time), lichessStreams);
        String name = spec.listedName();
        if (spec instanceof SourceSpec.LichessGame game) {
            return new GameStream(lichess, name, game.id(), time);
        }
        if (spec instanceof SourceSpec.LichessRound round) {
            return new Broadcast(lichess, name, Broadcast.Scope.ROUND, round.id(), round.game(), time);
        }
        if (spec instanceof SourceSpec.LichessTournament tournament) {
            return new Broadcast(lichess, name, Broadcast.Scope.TOURNAMENT, tournament.id(), null, time);
        }
        if (spec instanceof SourceSpec.LichessTv tv) {
            return new Tv(lichess, name, tv.channel(), time);
        }
        if (spec instanceof SourceSpec.LichessUser user) {
            return new UserExport(lichess, name, user.name(), user.since(), time);
        }
        if (spec instanceof SourceSpec.LichessUserTv tv) {
            return new UserTv(lichess, name, tv.user(), time);
        }
        if (spec instanceof SourceSpec.LichessUsers list) {
            return new GamesBetween(lichess, name, list.users(), time);
        }
        throw new IllegalArgumentException("nothing can follow " + name);
    }

    private static InputStream samples() throws IOException {
        InputStream in = SourceFactory.class.getResourceAsStream(SAMPLES);
        if (in == null) {
            throw new FileNotFoundException("this build lacks " + SAMPLES);
        }
        return in;
    }
}
