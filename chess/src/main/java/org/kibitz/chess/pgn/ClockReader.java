package org.kibitz.chess.pgn;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one game's times. The first clock with only two parts decides whether such clocks are h:mm or m:ss. */
final class ClockReader {
    private static final Pattern TIME =
            Pattern.compile("(\\d{1,5})(?::([0-5]?\\d))?(?::([0-5]?\\d))?(?:[.,](\\d{1,9}))?");
    private static final Pattern CONTROL =
            Pattern.compile("(?:\\d{1,3}/)?([1-9]\\d{0,4})(?: ?\\+ ?(\\d{1,3}))?(?::.*)?");

    /** Blitz games start with three minutes far more often than any game does with three hours. */
    private static final long UNUSUAL_SECONDS = 3 * 3600;

    private static final long LONGEST_SECONDS = Duration.ofDays(365).toSeconds();

    private final @Nullable String timeControl;
    private @Nullable Boolean hoursFirst;

    ClockReader(@Nullable String timeControl) {
        this.timeControl = timeControl;
    }

    /** A {@code %clk} in milliseconds; null if it is no time. */
    @Nullable
    Long clock(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            return null;
        }
        String fraction = time.group(4);
        if (time.group(2) == null || time.group(3) != null || (fraction != null && fraction.length() != 2)) {
            return millis(time);
        }
        long first = Long.parseLong(time.group(1));
        long minutes = first * 60 + Long.parseLong(time.group(2));
        if (hoursFirst == null) {
            hoursFirst = couldShow(minutes * 60);
        }
        if (!hoursFirst) {
            return millis(time);
        }
        long seconds = fraction == null ? 0 : Long.parseLong(fraction);
        return seconds < 60 && minutes * 60 < LONGEST_SECONDS ? (minutes * 60 + seconds) * 1000 : null;
    }

    /** An {@code %emt} in milliseconds; null if it is no time. */
    static @Nullable Long elapsed(String text) {
        Matcher time = TIME.matcher(text);
        return time.matches() ? millis(time) : null;
    }

    /** Whether a clock of this game could show so long a time. */
    private boolean couldShow(long seconds) {
        Matcher control = CONTROL.matcher(timeControl == null ? "" : timeControl);
        if (!control.matches()) {
            return seconds < UNUSUAL_SECONDS;
        }
        long base = Long.parseLong(control.group(1));
        boolean bullet = control.group(2) != null && control.group(2).matches("[12]");
        // A small base may be minutes, as in 90+30, unless it is that of a bullet game.
        long longest = base >= 180 || (bullet && base >= 60) ? base : base * 60;
        return seconds <= 20 * longest && (seconds < UNUSUAL_SECONDS || seconds <= longest + 600);
    }

    /** With seconds as the last part. */
    private static @Nullable Long millis(Matcher time) {
        long seconds = 0;
        for (int part = 1; part <= 3 && time.group(part) != null; part++) {
            seconds = seconds * 60 + Long.parseLong(time.group(part));
        }
        if (seconds >= LONGEST_SECONDS) {
            return null;
        }
        String fraction = time.group(4);
        return seconds * 1000 + (fraction == null ? 0 : Long.parseLong((fraction + "00").substring(0, 3)));
    }
}
