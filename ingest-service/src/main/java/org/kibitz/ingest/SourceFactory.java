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
import org.kibitz.ingest.chesscom.ChesscomSource;
import org.kibitz.ingest.dgt.LiveChessCloudSource;
import org.kibitz.ingest.dgt.PgnUrlSource;
import org.kibitz.ingest.dgt.WatchedPathSource;
import org.kibitz.ingest.lichess.BroadcastSource;
import org.kibitz.ingest.lichess.GameSource;
import org.kibitz.ingest.lichess.LichessApi;
import org.kibitz.ingest.lichess.TvSource;
import org.kibitz.ingest.lichess.UserExportSource;
import org.kibitz.ingest.lichess.UserListSource;
import org.kibitz.ingest.lichess.UserTvSource;
import org.kibitz.ingest.replay.ReplaySource;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.AddressCheck;
import org.kibitz.ingest.web.HttpFetcher;
import org.kibitz.ingest.web.RateLimitedClient;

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
    private final RateLimitedClient.RequestLimit lichessLimit = new RateLimitedClient.RequestLimit(1);
    private final RateLimitedClient.RequestLimit chesscomLimit = new RateLimitedClient.RequestLimit(1);
    private final RateLimitedClient.RequestLimit livechessLimit =
            new RateLimitedClient.RequestLimit(LiveChessCloudSource.REQUESTS_AT_ONCE);
    private final LichessApi.Streams lichessStreams;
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
        this.lichessStreams = new LichessApi.Streams(options.lichessToken() != null);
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
        HttpFetcher web = new HttpFetcher(timing.silence(), check);
        if (spec instanceof SourceSpec.File file) {
            return new ReplaySource(name, () -> Files.newInputStream(file.path()), speed, boards, time, encoding);
        }
        if (spec instanceof SourceSpec.Samples) {
            return new ReplaySource("samples", SourceFactory::samples, speed, boards, time, null);
        }
        if (spec instanceof SourceSpec.Pushed) {
            return feed -> new CountDownLatch(1).await();
        }
        if (spec instanceof SourceSpec.Watched watched) {
            return new WatchedPathSource(watched.path(), readable, name, timing.watch(), time, encoding);
        }
        if (spec instanceof SourceSpec.Url url) {
            return new PgnUrlSource(url.address(), web, timing.url(), time, encoding);
        }
        if (spec instanceof SourceSpec.LiveChess cloud) {
            RateLimitedClient.Access access =
                    new RateLimitedClient.Access(options.livechess(), null, null, "is the tournament public?");
            RateLimitedClient site = new RateLimitedClient(web, access, livechessLimit, time);
            return new LiveChessCloudSource(site, name, cloud.id(), cloud.round(), timing.livechess(), time);
        }
        if (spec instanceof SourceSpec.Chesscom player) {
            String advice = "Chess.com wants to know who asks: set kibitz.feeds.contact to your e-mail address";
            RateLimitedClient.Access access =
                    new RateLimitedClient.Access(options.chesscom(), options.contact(), null, advice);
            return new ChesscomSource(
                    new RateLimitedClient(web, access, chesscomLimit, time),
                    name,
                    player.user(),
                    timing.chesscom(),
                    time);
        }
        return fromLichess(spec, web);
    }

    private Source fromLichess(SourceSpec spec, HttpFetcher web) {
        String advice = "set LICHESS_TOKEN to a valid token, with the scope study:read for a broadcast";
        RateLimitedClient.Access access =
                new RateLimitedClient.Access(options.lichess(), options.contact(), options.lichessToken(), advice);
        LichessApi lichess = new LichessApi(new RateLimitedClient(web, access, lichessLimit, time), lichessStreams);
        String name = spec.listedName();
        if (spec instanceof SourceSpec.LichessGame game) {
            return new GameSource(lichess, name, game.id(), time);
        }
        if (spec instanceof SourceSpec.LichessRound round) {
            return new BroadcastSource(lichess, name, BroadcastSource.Scope.ROUND, round.id(), round.game(), time);
        }
        if (spec instanceof SourceSpec.LichessTournament tournament) {
            return new BroadcastSource(lichess, name, BroadcastSource.Scope.TOURNAMENT, tournament.id(), null, time);
        }
        if (spec instanceof SourceSpec.LichessTv tv) {
            return new TvSource(lichess, name, tv.channel(), time);
        }
        if (spec instanceof SourceSpec.LichessUser user) {
            return new UserExportSource(lichess, name, user.name(), user.since(), time);
        }
        if (spec instanceof SourceSpec.LichessUserTv tv) {
            return new UserTvSource(lichess, name, tv.user(), time);
        }
        if (spec instanceof SourceSpec.LichessUsers list) {
            return new UserListSource(lichess, name, list.users(), time);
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
