package org.kibitz.ingest;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.Finish;
import org.kibitz.events.Terminations;

/**
 * How a PGN game ended, and why.
 *
 * @param result null while the game goes on
 */
public record PgnEnding(@Nullable String result, @Nullable String termination) {
    private static final PgnEnding NONE = new PgnEnding(null, null);

    /** What pairing programs put in the place of an opponent. */
    private static final Pattern NO_OPPONENT =
            words("[-(*\\[ ]*(?:(?:(?:half|full|zero)[- ]point )?bye|spielfrei|freilos|not paired|exempt)[-)*\\], ]*");

    /** A loss on time, which PGN calls "time forfeit", is a game played out. */
    private static final Pattern FORFEIT = words(
            "(?:double |(?:white|black) )?(?:(?:wins|won|loses|lost) (?:by|on) )?(?:forfeit(?:ed|s)?|default(?:ed)?)"
                    + "|forfait|walk[- ]?over|w/?o|no[- ]?show|kampflos");

    private static final Pattern UNPLAYED = words("unplayed|not played|cancell?ed");
    private static final Pattern ABORTED = words("(?:game )?aborted");
    private static final Pattern ABANDONED = words("abandoned");

    public static PgnEnding of(PgnGame game) {
        if (game.cutShort()) {
            return NONE;
        }
        String reason = notPlayedOut(game);
        if (reason != null) {
            return new PgnEnding(game.result() == null ? Finish.NO_RESULT : game.result(), reason);
        }
        return game.result() == null ? NONE : new PgnEnding(game.result(), Tags.known(game, "Termination"));
    }

    private static @Nullable String notPlayedOut(PgnGame game) {
        boolean noMoves = game.moves().isEmpty() && game.error() == null;
        String said = game.tag("Termination");
        if (noMoves && (matches(NO_OPPONENT, game.tag("White")) || matches(NO_OPPONENT, game.tag("Black")))) {
            return Terminations.BYE;
        }
        if (matches(FORFEIT, said)) {
            return Terminations.FORFEIT;
        }
        if (matches(ABORTED, said) || (matches(ABANDONED, said) && game.result() == null)) {
            return Terminations.ABORTED;
        }
        // Lichess's word for a game that is lost by not making a first move.
        if (matches(ABANDONED, said) && game.moves().size() < 2 && game.error() == null) {
            return Terminations.FORFEIT;
        }
        return matches(UNPLAYED, said) ? Terminations.UNPLAYED : Terminations.standard(said);
    }

    private static boolean matches(Pattern pattern, @Nullable String tag) {
        return tag != null && pattern.matcher(tag.strip()).matches();
    }

    private static Pattern words(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
