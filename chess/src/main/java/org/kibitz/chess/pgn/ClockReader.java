package org.kibitz.chess.pgn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one game's times. The first clock with only two parts decides whether such clocks are h:mm or m:ss. */
final class ClockReader {
    private static final Pattern TIME =
            Pattern.compile("(\\d{1,5})(?::([0-5]?\\d))?(?::([0-5]?\\d))?(?:[.,](\\d{1,9}))?");
    /** A smaller base may be minutes, as in 90+30, unless its increment is one of bullet. */
    private static final Pattern BASE_IN_SECONDS = Pattern.compile("(\\d{3,5}|60)(?:\\+(\\d{1,3}))?");

    private static final int HOURS_NO_CLOCK_SHOWS = 10;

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
            hoursFirst = first < HOURS_NO_CLOCK_SHOWS && !farBeyondTimeControl(minutes * 60);
        }
        if (!hoursFirst) {
            return millis(time);
        }
        long seconds = fraction == null ? 0 : Long.parseLong(fraction);
        return seconds < 60 ? (minutes * 60 + seconds) * 1000 : null;
    }

    /** An {@code %emt} in milliseconds; null if it is no time. */
    static @Nullable Long elapsed(String text) {
        Matcher time = TIME.matcher(text);
        return time.matches() ? millis(time) : null;
    }

    private boolean farBeyondTimeControl(long seconds) {
        Matcher control = BASE_IN_SECONDS.matcher(timeControl == null ? "" : timeControl);
        if (!control.matches()) {
            return false;
        }
        long base = Long.parseLong(control.group(1));
        boolean bullet = control.group(2) != null && control.group(2).matches("[12]");
        return (base >= 180 || bullet) && seconds > 20 * base;
    }

    /** With seconds as the last part. */
    private static long millis(Matcher time) {
        long seconds = 0;
        for (int part = 1; part <= 3 && time.group(part) != null; part++) {
            seconds = seconds * 60 + Long.parseLong(time.group(part));
        }
        String fraction = time.group(4);
        return seconds * 1000 + (fraction == null ? 0 : Long.parseLong((fraction + "00").substring(0, 3)));
    }
}
