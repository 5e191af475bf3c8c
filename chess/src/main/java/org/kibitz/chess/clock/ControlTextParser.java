package org.kibitz.chess.clock;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.clock.TimeControl.Period;

/** Reads a time control in English or in US shorthand. One number that it cannot place makes it give up. */
final class ControlTextParser {
    private static final String MINUTES = "(?:min[a-z]*|mn|m(?![a-z])|['′’](?!['′’]))";
    private static final String SECONDS = "(?:sec[a-z]*|s(?![a-z])|\"|″|”|['′’]{2})";
    private static final Pattern PART = Pattern.compile(String.join(
            "|",
            "(?<word>from|starting(?: [a-z]+)?|after) (?:the )?move (?<from>\\d{1,3})",
            "(?<count>[1-9]\\d{0,2}) ?moves",
            "(?<per>[1-9]\\d{0,2})/(?<perMinutes>\\d{1,3})(?: ?" + MINUTES + ")?",
            "(?<hours>\\d) ?h(?:ours?|rs?)?(?![a-z])(?: ?(?<andMinutes>\\d\\d)(?: ?" + MINUTES + ")?)?",
            "(?<minutes>\\d{1,3}) ?" + MINUTES,
            "\\b(?:g|sd|game)(?:/| in )?(?<game>\\d{1,3})(?: ?" + MINUTES + ")?",
            "(?<seconds>\\d{1,3}) ?" + SECONDS,
            "(?:\\+|(?<![a-z])(?:inc|d/?|delay)) ?(?<bare>\\d{1,3})(?!\\d| ?(?:/\\d|h|" + MINUTES + "))",
            "(?<stray>\\d+)"));
    private static final Pattern DELAY = Pattern.compile("delay|bronstein|(?<![a-z])d/? ?\\d");

    private final List<Integer> moves = new ArrayList<>();
    private final List<Long> times = new ArrayList<>();
    private final List<Long> increments = new ArrayList<>();
    private int movesWithoutIncrement;

    private ControlTextParser() {}

    /** @param text in lower case */
    static @Nullable TimeControl read(String text) {
        ControlTextParser prose = new ControlTextParser();
        Matcher part = PART.matcher(text);
        while (part.find()) {
            if (part.group("stray") != null) {
                return null;
            }
            prose.take(part);
        }
        return prose.control(DELAY.matcher(text).find());
    }

    private void take(Matcher part) {
        int count = number(part, "count") + number(part, "per");
        if (count > 0) {
            moves.add(count);
        }
        long minutes = 60L * number(part, "hours")
                + number(part, "andMinutes")
                + number(part, "minutes")
                + number(part, "perMinutes")
                + number(part, "game");
        if (minutes > 0) {
            times.add(minutes * 60_000);
        }
        if (part.group("seconds") != null || part.group("bare") != null) {
            increments.add(1000L * (number(part, "seconds") + number(part, "bare")));
        }
        if (part.group("from") != null) {
            movesWithoutIncrement = number(part, "from") - ("after".equals(part.group("word")) ? 0 : 1);
        }
    }

    private static int number(Matcher part, String group) {
        return part.group(group) == null ? 0 : Integer.parseInt(part.group(group));
    }

    private @Nullable TimeControl control(boolean delay) {
        int open = times.size() - moves.size();
        if (times.isEmpty()
                || open < 0
                || open > 1
                || increments.stream().distinct().count() > 1) {
            return null;
        }
        long increment = increments.isEmpty() ? 0 : increments.get(0);
        List<Period> periods = new ArrayList<>();
        int made = 0;
        for (int i = 0; i < times.size(); i++) {
            int length = i < moves.size() ? moves.get(i) : 0;
            int without = movesWithoutIncrement - made;
            if (without > 0 && (length == 0 || without < length)) {
                periods.add(new Period(without, times.get(i), 0));
                periods.add(new Period(Math.max(0, length - without), 0, increment));
            } else {
                periods.add(new Period(length, times.get(i), without > 0 ? 0 : increment));
            }
            made += length;
        }
        if (open == 0 && made == movesWithoutIncrement) {
            periods.add(new Period(0, 0, increment));
        }
        return new TimeControl(List.copyOf(periods), delay);
    }
}
