package org.kibitz.chess.pgn;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of a game's result. */
public final class Results {
    private static final Set<String> CANONICAL = Set.of("1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2");
    private static final String HALF = "(?:1/2|½|0[.,]5)";
    private static final String DASH = " ?[-‐‑–—−:] ?";
    private static final String FORFEIT =
            "(?:ff?|forf\\.?|forfeit(?:ed)?|forfait|def\\.?|default|w[./]?o\\.?|walkover|kl?|kampflos)";
    private static final String NOTE = "(?:(?:by |double )?" + FORFEIT + "|bye)";
    private static final String POINTS = "(" + HALF + "|[01=])";

    /** Groups: White's points, their F, Black's points, the note. */
    private static final Pattern SCORE =
            Pattern.compile("(?i)" + POINTS + "(f)?" + DASH + POINTS + " *[({]?(" + NOTE + ")?[)}]?");

    private static final Pattern SIGNS = Pattern.compile("([-+]) ?[-:/]? ?([-+])");
    private static final Pattern DRAW = Pattern.compile("(?i)" + HALF + "|=|draw|remis");
    private static final Pattern BYE = Pattern.compile("(?i)\\W*(?:bye|spielfrei|freilos|not paired)\\W*");
    private static final Pattern FORFEIT_ALONE = Pattern.compile("(?i)(?:by |double )?" + FORFEIT);

    private static final String LAST = "(?= *[\\n\\[{])";
    private static final String NOTED = " *(?:" + NOTE + "|\\(" + NOTE + "\\)|\\{" + NOTE + "\\})(?= *(?:[\\n\\[]|$))";

    /** Not a plain 0-0 or +/-, which among moves mean castling and an advantage. */
    private static final Pattern AMONG_MOVES = Pattern.compile("(?i)(?:[01]f?|" + HALF + ")" + DASH + "(?:" + HALF
            + "|[01])" + NOTED + "|(?:1" + DASH + "0|0" + DASH + "(?:" + HALF + "|1)|" + HALF + DASH + "(?:" + HALF
            + "|0)|\\+ ?: ?-|- ?: ?[-+])(?![-/0-9])|(?:\\+ - -|- - [-+]) *$|" + HALF + LAST);

    /** Why a result was given and not played for. */
    public enum Reason {
        FORFEIT,
        BYE;

        /** As a Termination tag has it. */
        public String termination() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private Results() {}

    /**
     * The length of the result that ends a game's moves, if this text starts with one; else 0.
     *
     * @param text with its line end, if it has one
     */
    static int lengthAtStart(String text) {
        Matcher result = AMONG_MOVES.matcher(text);
        return result.lookingAt() ? result.end() : 0;
    }

    /** Whether a player's name stands for the missing opponent in a bye. */
    static boolean namesBye(@Nullable String name) {
        return name != null && BYE.matcher(name).matches();
    }

    /** The reason that a Termination tag gives. A "time forfeit" is a game that was played. */
    static @Nullable Reason ofTermination(@Nullable String termination) {
        if (termination != null && FORFEIT_ALONE.matcher(termination).matches()) {
            return Reason.FORFEIT;
        }
        return namesBye(termination) ? Reason.BYE : null;
    }

    /**
     * {@code 1-0}, {@code 0-1}, {@code 1/2-1/2}, {@code 0-0}, {@code 1/2-0} or {@code 0-1/2}; null if the text gives
     * no points, as {@code *} does.
     */
    public static @Nullable String canonical(@Nullable String text) {
        if (text == null || CANONICAL.contains(text)) {
            return text;
        }
        Matcher score = SCORE.matcher(text);
        Matcher signs = SIGNS.matcher(text);
        String result = "";
        if (score.matches()) {
            result = points(score.group(1)) + "-" + points(score.group(3));
        } else if (signs.matches() && !text.equals("--")) {
            result = points(signs.group(1)) + "-" + points(signs.group(2));
        } else if (DRAW.matcher(text).matches()) {
            result = "1/2-1/2";
        }
        return CANONICAL.contains(result) ? result : null;
    }

    /** What the spelling of a result says of its reason; null if nothing. {@code 0-0} is a forfeit by both. */
    public static @Nullable Reason reason(@Nullable String text) {
        String result = canonical(text);
        if (text == null || result == null) {
            return namesBye(text) ? Reason.BYE : null;
        }
        Matcher score = SCORE.matcher(text);
        if (!score.matches()) {
            return SIGNS.matcher(text).matches() ? Reason.FORFEIT : null;
        }
        if (namesBye(score.group(4))) {
            return Reason.BYE;
        }
        return score.group(2) != null || score.group(4) != null || result.equals("0-0") ? Reason.FORFEIT : null;
    }

    private static String points(String written) {
        return switch (written) {
            case "1", "+" -> "1";
            case "0", "-" -> "0";
            default -> "1/2";
        };
    }
}
