package org.kibitz.chess.pgn;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Score;

/** Reads the {@code %clk}, {@code %emt} and {@code %eval} commands in one game's comments, and engines' times. */
final class CommentCommands {
    private static final int LONGEST = 64;
    private static final Pattern EVAL =
            Pattern.compile("(?:#([-+]?\\d{1,4})|([-+]?\\d{1,6})(\\.\\d{1,9})?)(,\\d{1,3})?");

    /** Some programs wrap a line at any character, and a break may since have become a space. */
    private static final Pattern WRAP = Pattern.compile("(?<! ) *+\\n *+|(?<=:) ++");

    /** What the comments on a move say. */
    record Notes(
            @Nullable Long clockMs,
            @Nullable Long elapsedMs,
            @Nullable Score eval) {
        static final Notes NONE = new Notes(null, null, null);

        PgnMove on(Move move) {
            return new PgnMove(move, clockMs, elapsedMs, eval);
        }
    }

    private final ClockReader clocks;
    private final Consumer<String> warnings;
    private boolean warned;

    CommentCommands(@Nullable String timeControl, Consumer<String> warnings) {
        this.clocks = new ClockReader(timeControl);
        this.warnings = warnings;
    }

    /** The notes with what this comment adds to them. */
    Notes apply(Notes notes, String written) {
        boolean wrapped = written.indexOf('\n') >= 0 || written.contains(": ");
        String comment = wrapped ? WRAP.matcher(written).replaceAll("") : written;
        Long clock = notes.clockMs();
        Long elapsed = notes.elapsedMs();
        Score eval = notes.eval();
        for (int at = comment.indexOf("[%"); at >= 0; at = comment.indexOf("[%", at + 2)) {
            if (clock == null && named(comment, at, "clk")) {
                clock = checked(clocks.clock(argument(comment, at + 5)), comment, at);
            } else if (elapsed == null && named(comment, at, "emt")) {
                elapsed = checked(ClockReader.elapsed(argument(comment, at + 5)), comment, at);
            } else if (eval == null && named(comment, at, "eval")) {
                eval = score(argument(comment, at + 6));
            }
        }
        return new Notes(
                clock == null ? EngineTimes.clock(written) : clock,
                elapsed == null ? EngineTimes.elapsed(written) : elapsed,
                eval);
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
            warnings.accept(MovetextDetector.quoted(comment.substring(at)) + " holds no time that can be read");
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
