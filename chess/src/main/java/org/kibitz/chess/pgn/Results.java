package org.kibitz.chess.pgn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of a game's result. */
public final class Results {
    private static final String HALF = "(?:1/2|½|0[.,]5)";
    private static final String DASH = " ?[-‐‑–—−:] ?";
    private static final Pattern WHITE = Pattern.compile("1" + DASH + "0|\\+[:/]?-");
    private static final Pattern BLACK = Pattern.compile("0" + DASH + "1|-[:/]?\\+");
    private static final Pattern DRAW = Pattern.compile(HALF + "(?:" + DASH + HALF + ")?");
    /** Not 0-0 or +-, which among moves mean castling and an advantage. */
    private static final Pattern AMONG_MOVES = Pattern.compile("(?:1" + DASH + "0|0" + DASH + "(?:" + HALF + "|1)|"
            + HALF + DASH + "(?:" + HALF + "|0)|\\+:-|-:\\+|-:-)(?![-/0-9])");

    private Results() {}

    /** The length of the result that ends a game's moves, if this text starts with one; else 0. */
    static int lengthAtStart(String text) {
        Matcher result = AMONG_MOVES.matcher(text);
        return result.lookingAt() ? result.end() : 0;
    }

    /** Null unless the text means a win or a draw. */
    public static @Nullable String canonical(@Nullable String text) {
        if (text == null) {
            return null;
        }
        if (WHITE.matcher(text).matches()) {
            return "1-0";
        }
        if (BLACK.matcher(text).matches()) {
            return "0-1";
        }
        return DRAW.matcher(text).matches() ? "1/2-1/2" : null;
    }
}
