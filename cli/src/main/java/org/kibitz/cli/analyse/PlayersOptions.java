package org.kibitz.cli.analyse;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Platform;
import picocli.CommandLine.Option;

/** Who plays a position and on what clocks, as a Picocli mixin. Only {@code eval.outcome} reads them. */
final class PlayersOptions {
    private static final String SECONDS = "\\d{1,7}(?:\\.\\d{1,3})?";
    private static final Pattern CONTROL = Pattern.compile("(" + SECONDS + ")(?:\\+(" + SECONDS + "))?");
    private static final Pattern CLOCK = Pattern.compile("(?:(?:(\\d{1,3}):)?(\\d{1,3}):)?(" + SECONDS + ")");

    @Option(names = "--white-rating", paramLabel = "N", description = "White's rating.")
    @Nullable
    Integer whiteRating;

    @Option(names = "--black-rating", paramLabel = "N", description = "Black's rating.")
    @Nullable
    Integer blackRating;

    @Option(names = "--platform", paramLabel = "lichess|chesscom|board", description = "Where the game is played.")
    @Nullable
    Platform platform;

    @Option(names = "--time-control", paramLabel = "BASE[+INC]", description = "In seconds, such as 180+2.")
    @Nullable
    String control;

    @Option(names = "--white-clock", paramLabel = "TIME", description = "White's time left: seconds, M:SS or H:MM:SS.")
    @Nullable
    String whiteClock;

    @Option(names = "--black-clock", paramLabel = "TIME", description = "Black's time left.")
    @Nullable
    String blackClock;

    ListedRatings listed() {
        return new ListedRatings(whiteRating, blackRating, platform);
    }

    /** @throws IllegalArgumentException naming an option that cannot be read */
    Clocks clocks() {
        Long white = clockMs(whiteClock, "--white-clock");
        Long black = clockMs(blackClock, "--black-clock");
        if ((white == null) != (black == null)) {
            throw new IllegalArgumentException("Give both --white-clock and --black-clock, or neither.");
        }
        if (control == null) {
            return new Clocks(white, black, null, null, null, false);
        }
        Matcher parts = matched(CONTROL, control, "--time-control must be seconds, such as 600 or 180+2");
        return new Clocks(white, black, millis(parts.group(1)), millis(parts.group(2)), null, false);
    }

    private static @Nullable Long clockMs(@Nullable String text, String option) {
        if (text == null) {
            return null;
        }
        Matcher parts = matched(CLOCK, text, option + " must be seconds, M:SS or H:MM:SS");
        return 3600 * millis(parts.group(1)) + 60 * millis(parts.group(2)) + millis(parts.group(3));
    }

    private static Matcher matched(Pattern pattern, String text, String rule) {
        Matcher parts = pattern.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(rule + ", not " + text + ".");
        }
        return parts;
    }

    private static long millis(@Nullable String seconds) {
        return seconds == null ? 0 : new BigDecimal(seconds).movePointRight(3).longValue();
    }
}
