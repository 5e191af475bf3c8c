package org.kibitz.chess.pgn;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the {@code %clk}, {@code %emt} and {@code %eval} commands in one game's comments. */
final class Commands {
    private static final int LONGEST = 64;
    private static final Pattern EVAL =
            Pattern.compile("(?:#([-+]?\\d{1,4})|([-+]?\\d{1,6})(\\.\\d{1,9})?)(,\\d{1,3})?");

    private final ClockReader clocks;
    private final Consumer<String> warnings;
    private boolean warned;

    Commands(@Nullable String timeControl, Consumer<String> warnings) {
        this.clocks = new ClockReader(timeControl);
        this.warnings = warnings;
    }

    /** The move with what this comment adds to it. */
    PgnMove apply(PgnMove move, String comment) {
        Long clock = move.clockMs();
        Long elapsed = move.elapsedMs();
        Score eval = move.eval();
        for (int at = comment.indexOf("[%"); at >= 0; at = comment.indexOf("[%", at + 2)) {
            if (clock == null && named(comment, at, "clk")) {
                clock = checked(clocks.clock(argument(comment, at + 5)), comment, at);
            } else if (elapsed == null && named(comment, at, "emt")) {
                elapsed = checked(ClockReader.elapsed(argument(comment, at + 5)), comment, at);
            } else if (eval == null && named(comment, at, "eval")) {
                eval = score(argument(comment, at + 6));
            }
        }
        return new PgnMove(move.move(), clock, elapsed, eval);
    }

    private static boolean named(String comment, int at, String name) {
        int end = at + 2 + name.length();
        return comment.regionMatches(true, at + 2, name, 0, name.length())
                && end < comment.length()
                && !Character.isLetter(comment.charAt(end));
    }

    private static String argument(String comment, int from) {
        for (int end = from; end < Math.min(comment.length(), from + LONGEST); end++) {
            if (comment.charAt(end) == ']') {
                return comment.substring(from, end).strip();
            }
        }
        return "";
    }

    private @Nullable Long checked(@Nullable Long time, String comment, int at) {
        if (time == null && !warned) {
            warned = true;
            warnings.accept(Prose.quoted(comment.substring(at)) + " holds no time that can be read");
        }
        return time;
    }

    /** In pawns, except that a whole number with a depth is ChessBase's centipawns. */
    private static @Nullable Score score(String text) {
        Matcher eval = EVAL.matcher(text);
        if (!eval.matches()) {
            return null;
        }
        if (eval.group(1) != null) {
            return new Score.Mate(Integer.parseInt(eval.group(1)));
        }
        if (eval.group(3) == null) {
            return new Score.Centipawns(Integer.parseInt(eval.group(2)) * (eval.group(4) == null ? 100 : 1));
        }
        return new Score.Centipawns((int) Math.round(Double.parseDouble(eval.group(2) + eval.group(3)) * 100));
    }
}
