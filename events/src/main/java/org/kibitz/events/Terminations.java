package org.kibitz.events;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The terminations that say that a game was not decided by play. Any other, such as {@code time forfeit}, is the
 * source's own text about a game that was.
 */
public final class Terminations {
    public static final String FORFEIT = "forfeit";
    public static final String BYE = "bye";
    public static final String ABORTED = "aborted";
    public static final String UNPLAYED = "unplayed";

    private static final Set<String> NOT_PLAYED_OUT = Set.of(FORFEIT, BYE, ABORTED, UNPLAYED);
    private static final Set<String> WIN_OR_DRAW = Set.of("1-0", "0-1", "1/2-1/2");

    private Terminations() {}

    /** The constant that this text spells, in any case; null if it is none of them. */
    public static @Nullable String standard(@Nullable String termination) {
        String word = termination == null ? "" : termination.strip().toLowerCase(Locale.ROOT);
        return NOT_PLAYED_OUT.contains(word) ? word : null;
    }

    /** Whether a game was won or drawn by play. No other counts for a rating, a profile, a review or a clock plan. */
    public static boolean playedOut(@Nullable String result, @Nullable String termination) {
        return result != null && WIN_OR_DRAW.contains(result) && standard(termination) == null;
    }
}
