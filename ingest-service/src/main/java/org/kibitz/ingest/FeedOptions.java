package org.kibitz.ingest;

import java.net.URI;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.web.Urls;

/**
 * Where the live sources look, as whom, and how often. {@link #toString()} leaves the token out.
 *
 * @param contact how Lichess and Chess.com can reach the operator
 */
public record FeedOptions(
        URI lichess,
        URI chesscom,
        URI livechess,
        @Nullable String lichessToken,
        @Nullable String contact,
        Timing timing) {

    /**
     * The pauses between polls.
     *
     * @param silence how long a stream may send nothing before it is opened anew
     */
    public record Timing(Duration watch, Duration url, Duration livechess, Duration chesscom, Duration silence) {
        public Timing {
            if (Stream.of(watch, url, livechess, chesscom, silence).anyMatch(each -> each.toMillis() <= 0)) {
                throw new IllegalArgumentException("the intervals under kibitz.feeds must be above 0");
            }
        }
    }

    public FeedOptions {
        if (!Stream.of(lichess, chesscom, livechess).allMatch(base -> Urls.usable(base) && base.getQuery() == null)) {
            throw new IllegalArgumentException(
                    "a base address under kibitz.feeds must be http or https, with no query");
        }
        lichessToken = forHeader(lichessToken, "LICHESS_TOKEN");
        contact = forHeader(contact, "kibitz.feeds.contact");
    }

    /** Checked here, because the HTTP client would repeat a bad value in its own message. */
    private static @Nullable String forHeader(@Nullable String value, String name) {
        if (value == null || value.isBlank()) {
            return null;
        }
        if (!value.strip().matches("[ -~]+")) {
            throw new IllegalArgumentException(name + " must be one line of ASCII");
        }
        return value.strip();
    }

    @Override
    public String toString() {
        return Stream.of(lichess, chesscom, livechess).map(Urls::withoutSecrets).toList() + " " + timing;
    }
}
