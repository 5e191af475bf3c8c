package org.kibitz.ingest.shell;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The live sources' settings. The Lichess token is none of them, so that no listing of settings can show it. */
@ConfigMapping(prefix = "kibitz.feeds")
public interface FeedSettings {
    /** The base address of Lichess's API, and the only one that gets the token. */
    @WithDefault("https://lichess.org")
    URI lichessUrl();

    @WithDefault("https://api.chess.com/pub")
    URI chesscomUrl();

    @WithDefault("https://1.pool.livechesscloud.com")
    URI livechessUrl();

    /** An e-mail or web address, sent in the User-Agent to Lichess and to Chess.com, which demands one. */
    Optional<String> contact();

    /** Between looks at a watched file or folder. */
    @WithDefault("500ms")
    Duration watchInterval();

    /** Between requests for a PGN address. */
    @WithDefault("3s")
    Duration urlInterval();

    @WithDefault("3s")
    Duration livechessInterval();

    @WithDefault("60s")
    Duration chesscomInterval();

    /** How long a stream may send nothing, not even a keep-alive, before it is opened anew. */
    @WithDefault("150s")
    Duration silence();

    /** How long a source must keep failing before that is an alert. */
    @WithDefault("60s")
    Duration stallAfter();

    /** Beside the three sites, what a source added over HTTP may ask: {@code host}, {@code host:port}, {@code *.domain}. */
    Optional<List<String>> allowedHosts();

    /** The folders in which a source added over HTTP may read. */
    Optional<List<Path>> allowedFolders();

    /** Lets a request add a source outside the allowed hosts and folders. {@code kibitz run} makes one at each start. */
    Optional<String> approvalKey();

    /** Where the sources that were added with the key are remembered. */
    Optional<Path> approvalsFile();
}
