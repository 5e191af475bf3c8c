package org.kibitz.chess.pgn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The times in the comments of engine matches: TCEC's {@code mt=12000, tl=1791000}, Cute Chess's {@code 0.30/13 2.5s}. */
final class EngineTimes {
    private static final String TIME = "(\\d[\\d:]{0,11}+(?:\\.\\d{1,9})?+)";
    private static final String END = "(?=[\\s,;]|$)";
    private static final Pattern LEFT = Pattern.compile("(?<![^\\s,])tl=\\s?" + TIME + "(m?s)?" + END);
    private static final Pattern TAKEN = Pattern.compile("(?<![^\\s,])mt=\\s?" + TIME + "(m?s)?" + END);

    /** After a score and depth, or else alone, so that "5s left" is not taken for one. */
    private static final Pattern AFTER_SCORE =
            Pattern.compile("(?:\\d/\\d{1,3}\\s++|^\\s*+(?=\\S++\\s*+$|[\\d.]++s,\\s*+(?:tl=|White|Black|Draw)))" + TIME
                    + "(m?s)" + END);

    private EngineTimes() {}

    /** The mover's clock in milliseconds; null if the comment has none. */
    static @Nullable Long clock(String comment) {
        return comment.contains("tl=") ? millis(LEFT.matcher(comment)) : null;
    }

    /** The time that the move took in milliseconds; null if the comment has none. */
    static @Nullable Long elapsed(String comment) {
        if (comment.contains("mt=")) {
            return millis(TAKEN.matcher(comment));
        }
        return comment.indexOf('s') < 0 ? null : millis(AFTER_SCORE.matcher(comment));
    }

    /** A whole number with no unit is milliseconds. */
    private static @Nullable Long millis(Matcher time) {
        if (!time.find()) {
            return null;
        }
        if (!"s".equals(time.group(2)) && time.group(1).matches("\\d{1,10}")) {
            return Long.valueOf(time.group(1));
        }
        return "ms".equals(time.group(2)) ? null : ClockReader.elapsed(time.group(1));
    }
}
