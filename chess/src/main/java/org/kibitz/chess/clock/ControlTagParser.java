package org.kibitz.chess.clock;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.clock.TimeControl.Period;

/** Reads a TimeControl tag. */
final class ControlTagParser {
    private static final int LONGEST = 400;
    private static final long MAX_MINUTES_MS = 180_000;
    private static final Pattern PERIOD =
            Pattern.compile("(?:([1-9]\\d{0,2})/)?(\\d{1,6}(?:\\.\\d{1,3})?)(?:([+d])(\\d{1,4}(?:\\.\\d{1,3})?))?");
    private static final Pattern NOT_TIME_LEFT = Pattern.compile("1/\\d{5,}|\\*\\d+|\\d+ days? per move");

    private ControlTagParser() {}

    /** Whether this is a daily game or a sandglass, whose readings do not tell what a move took. */
    static boolean hidesThinkTime(@Nullable String tag) {
        return tag != null && NOT_TIME_LEFT.matcher(tag.strip()).matches();
    }

    /** What the tag can mean: nothing if it is unreadable, and two controls if its numbers may be minutes. */
    static List<TimeControl> meanings(@Nullable String tag) {
        if (tag == null || tag.length() > LONGEST) {
            return List.of();
        }
        String text = tag.toLowerCase(Locale.ROOT);
        TimeControl seconds = numeric(text.replace(" ", ""));
        if (seconds == null) {
            TimeControl prose = ControlTextParser.read(text);
            return prose == null ? List.of() : List.of(prose);
        }
        if (seconds.baseMs() == 0 || seconds.baseMs() > MAX_MINUTES_MS) {
            return List.of(seconds);
        }
        List<Period> inMinutes = seconds.periods().stream()
                .map(period -> new Period(period.moves(), period.timeMs() * 60, period.incrementMs()))
                .toList();
        return List.of(seconds, new TimeControl(inMinutes, seconds.delay()));
    }

    /** The form of the PGN standard, such as {@code 40/7200:1800+30}, with {@code d} for a delay. */
    static @Nullable TimeControl numeric(String text) {
        List<Period> periods = new ArrayList<>();
        boolean delay = false;
        for (String part : text.split(":", -1)) {
            Matcher period = PERIOD.matcher(part);
            boolean afterLast =
                    !periods.isEmpty() && periods.get(periods.size() - 1).moves() == 0;
            if (afterLast || !period.matches()) {
                return null;
            }
            int moves = period.group(1) == null ? 0 : Integer.parseInt(period.group(1));
            periods.add(new Period(moves, millis(period.group(2)), millis(period.group(4))));
            delay |= "d".equals(period.group(3));
        }
        return new TimeControl(List.copyOf(periods), delay);
    }

    private static long millis(@Nullable String seconds) {
        return seconds == null ? 0 : Math.round(Double.parseDouble(seconds) * 1000);
    }
}
