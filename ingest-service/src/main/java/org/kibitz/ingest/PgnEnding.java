package org.kibitz.ingest;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.Results;
import org.kibitz.events.Finish;
import org.kibitz.events.Terminations;

/**
 * How a PGN game ended, and why.
 *
 * @param result null while the game goes on
 */
public record PgnEnding(@Nullable String result, @Nullable String termination) {
    private static final PgnEnding NONE = new PgnEnding(null, null);

    public static PgnEnding of(PgnGame game) {
        if (game.cutShort()) {
            return NONE;
        }
        String termination = TagValues.known(game, "Termination");
        Results.Reason spelled = game.reason();
        String reason = spelled == null ? reason(game, termination) : spelled.termination();
        if (reason != null) {
            return new PgnEnding(game.result() == null ? Finish.NO_RESULT : game.result(), reason);
        }
        return game.result() == null ? NONE : new PgnEnding(game.result(), termination);
    }

    /** Null unless the Termination tag says that the game was not played out. */
    private static @Nullable String reason(PgnGame game, @Nullable String termination) {
        return switch (termination == null ? "" : termination.strip().toLowerCase(Locale.ROOT)) {
            case "aborted", "game aborted" -> Terminations.ABORTED;
            case "unplayed", "not played", "cancelled", "canceled" -> Terminations.UNPLAYED;
            case "abandoned" -> abandoned(game);
            default -> null;
        };
    }

    /** Lichess's word both for an aborted game and for one lost by not making a first move. */
    private static @Nullable String abandoned(PgnGame game) {
        if (game.result() == null) {
            return Terminations.ABORTED;
        }
        return game.moves().size() < 2 && game.error() == null ? Terminations.FORFEIT : null;
    }
}
