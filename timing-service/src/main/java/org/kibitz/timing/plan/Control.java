package org.kibitz.timing.plan;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.Platform;
import org.kibitz.events.Profile.Scale;
import org.kibitz.models.trees.inputs.Tempo;

/** A starting time and an increment, and the second period if there is one. */
public record Control(
        long baseMs, long incrementMs, @Nullable Period second) {
    /** A clock that gains more than this, beyond its increment, has begun a new period. */
    public static final long LEAST_PERIOD_MS = 120_000;

    private static final String TIME = "(\\d{1,6})(?:[+ ](\\d{1,4}))?";
    private static final Pattern ONE_PERIOD = Pattern.compile(TIME);
    private static final Pattern TWO_PERIODS = Pattern.compile("([1-9]\\d?)/([^:]+):" + TIME);

    /** Hardly any game this long is played online. */
    private static final int BOARD_SECONDS = 3600;

    /** The time that is added after a move, and the increment from then on. */
    public record Period(int afterMove, long addedMs, long incrementMs) {}

    public Control(long baseMs, long incrementMs) {
        this(baseMs, incrementMs, null);
    }

    /** Reads seconds, as in {@code 180+2} or {@code 40/5400+30:1800+30}. A space stands for the plus, which is what a URL makes of it. */
    public static Control parse(String text) {
        Matcher two = TWO_PERIODS.matcher(text.strip());
        Period second =
                two.matches() ? new Period(Integer.parseInt(two.group(1)), ms(two.group(3)), ms(two.group(4))) : null;
        Matcher first = ONE_PERIOD.matcher(second == null ? text.strip() : two.group(2));
        if (first.matches() && ms(first.group(1)) + ms(first.group(2)) > 0) {
            return new Control(ms(first.group(1)), ms(first.group(2)), second);
        }
        throw new IllegalArgumentException(
                "a time control is seconds and an increment, such as 180+2 or 40/5400+30:1800+30, not "
                        + MessageText.of(text));
    }

    private static long ms(@Nullable String seconds) {
        return seconds == null ? 0 : 1000 * Long.parseLong(seconds);
    }

    /** The first period alone. Null while the starting time is unknown. */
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

    public Control firstPeriod() {
        return new Control(baseMs, incrementMs);
    }

    /** The scale of the ratings in a game with this control. */
    public Scale scale(@Nullable Platform platform) {
        boolean board = platform == null ? second != null || seconds() >= BOARD_SECONDS : platform == Platform.BOARD;
        return board ? Scale.FIDE : Scale.LICHESS;
    }

    /** All the time that a player has had for so many moves. A period's time counts from its first move. */
    long givenMs(int moves) {
        if (second == null || moves <= second.afterMove) {
            return baseMs + moves * incrementMs;
        }
        return givenMs(second.afterMove) + second.addedMs + (moves - second.afterMove) * second.incrementMs;
    }

    /** How differently the two are played. Twice the time counts 0.7, and so does a fifth more of it as increment. */
    double distance(Control other) {
        return Math.abs(StrictMath.log(seconds() / other.seconds()))
                + 3.5 * Math.abs(baseMs / 1000.0 / seconds() - other.baseMs / 1000.0 / other.seconds())
                + (second != null && (other.second == null || other.second.afterMove != second.afterMove) ? 2 : 0);
    }

    @Override
    public String toString() {
        String first = baseMs / 1000 + "+" + incrementMs / 1000;
        return second == null
                ? first
                : second.afterMove + "/" + first + ":" + second.addedMs / 1000 + "+" + second.incrementMs / 1000;
    }
}
