package org.kibitz.timing.plan;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.models.trees.inputs.Tempo;

/** A starting time and an increment. */
public record Control(long baseMs, long incrementMs) {
    /** A clock that gains more than this, beyond its increment, has begun a new period. */
    public static final long LEAST_PERIOD_MS = 120_000;

    private static final Pattern TEXT = Pattern.compile("(\\d{1,6})(?:[+ ](\\d{1,4}))?");

    /** Reads seconds, as in {@code 180+2}. A space stands for the plus, which is what a URL makes of it. */
    public static Control parse(String text) {
        Matcher parts = TEXT.matcher(text.strip());
        if (parts.matches()) {
            long increment = parts.group(2) == null ? 0 : Long.parseLong(parts.group(2));
            long base = Long.parseLong(parts.group(1));
            if (base + increment > 0) {
                return new Control(1000 * base, 1000 * increment);
            }
        }
        throw new IllegalArgumentException(
                "a time control is seconds and an increment, such as 180+2, not " + Quote.of(text));
    }

    /** Null while the starting time is unknown. */
    public static @Nullable Control of(@Nullable Clocks clocks) {
        if (clocks == null || clocks.baseMs() == null) {
            return null;
        }
        Control control = new Control(clocks.baseMs(), requireNonNullElse(clocks.incrementMs(), 0L));
        return control.seconds() > 0 ? control : null;
    }

    /** What each player has for 40 moves. */
    public double seconds() {
        return Tempo.seconds(baseMs, incrementMs);
    }

    /** How differently the two are played. Twice the time counts 0.7, and so does a fifth more of it as increment. */
    double distance(Control other) {
        return Math.abs(StrictMath.log(seconds() / other.seconds()))
                + 3.5 * Math.abs(baseMs / 1000.0 / seconds() - other.baseMs / 1000.0 / other.seconds());
    }

    @Override
    public String toString() {
        return baseMs / 1000 + "+" + incrementMs / 1000;
    }
}
