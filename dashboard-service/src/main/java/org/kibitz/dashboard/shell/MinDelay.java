package org.kibitz.dashboard.shell;

import io.quarkus.runtime.configuration.DurationConverter;
import java.time.Duration;
import org.eclipse.microprofile.config.spi.Converter;

/** Reads the minimum delay of every game. A bare number is seconds, as in a request's {@code delay}. */
public final class MinDelay implements Converter<Duration> {
    private static final long serialVersionUID = 1L;
    private static final Duration LONGEST = Duration.ofDays(1);

    /** @throws IllegalArgumentException saying what is expected */
    @Override
    public Duration convert(String text) {
        Duration delay;
        try {
            delay = DurationConverter.parseDuration(text);
        } catch (IllegalArgumentException | ArithmeticException e) {
            delay = null;
        }
        if (delay == null || delay.isNegative() || delay.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException(
                    "a minimum delay is a time of up to a day, such as 15m or 90s, not '" + text + "'");
        }
        return delay;
    }
}
