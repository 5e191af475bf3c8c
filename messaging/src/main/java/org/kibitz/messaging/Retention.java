package org.kibitz.messaging;

import io.quarkus.runtime.configuration.DurationConverter;
import java.time.Duration;
import org.eclipse.microprofile.config.spi.Converter;

/** Reads and writes how long games are kept. It insists on a unit, as 30 taken for seconds would delete a month. */
public final class Retention implements Converter<Duration> {
    /** An unfinished game can go on for this many retentions after its last event. */
    public static final int UNFINISHED_FACTOR = 12;

    private static final long serialVersionUID = 1L;
    private static final Duration SHORTEST = Duration.ofSeconds(1);
    private static final Duration LONGEST = Duration.ofDays(36_500);

    @Override
    public Duration convert(String text) {
        return parse(text);
    }

    /** @throws IllegalArgumentException saying what is expected */
    public static Duration parse(String text) {
        Duration time;
        try {
            time = text.strip().matches(".*[A-Za-z]") ? DurationConverter.parseDuration(text) : null;
        } catch (IllegalArgumentException | ArithmeticException e) {
            time = null;
        }
        if (time == null || time.compareTo(SHORTEST) < 0 || time.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException(
                    "a retention is a time with its unit, such as 30d, 12h, 10m or 90s, from " + text(SHORTEST) + " to "
                            + text(LONGEST) + ", not '" + text + "'");
        }
        return time;
    }

    /** In the largest unit that gives a whole number. */
    public static String text(Duration time) {
        if (time.toMillisPart() != 0) {
            return time.toMillis() + "ms";
        }
        if (time.toSecondsPart() != 0) {
            return time.toSeconds() + "s";
        }
        if (time.toMinutesPart() != 0) {
            return time.toMinutes() + "m";
        }
        return time.toHoursPart() != 0 ? time.toHours() + "h" : time.toDays() + "d";
    }
}
