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
public record PgnSnapshot(PgnGame pgn, @Nullable Update update, boolean ended, boolean lineEnded) {
    /** Tells the operator what is wrong with the game, if anything is. */
    public void report(ChangeFilter changes) {
        String error = pgn.error();
        if (error != null) {
            changes.badGame(pgn.tag("Round") + pgn.tag("White") + pgn.tag("Black") + pgn.tag("Link"), error);
        }
    }
}
