package org.kibitz.ingest.live;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.Update;

/**
 * One game of a live PGN.
 *
 * @param update null if the game is refused whole
 * @param ended false if the text ran out before the game's result or the next game, so that there may be more of it
 * @param lineEnded whether the file ends with a line break, so that its last word is whole
 */
public record PgnSnapshot(
        PgnGame game, @Nullable Update update, @Nullable String error, boolean ended, boolean lineEnded) {
    /** Tells the operator what is wrong with the game, if anything is. */
    public void report(ChangeFilter ledger) {
        if (error != null) {
            ledger.badGame(game.tag("Round") + game.tag("White") + game.tag("Black") + game.tag("Link"), error);
        }
    }
}
