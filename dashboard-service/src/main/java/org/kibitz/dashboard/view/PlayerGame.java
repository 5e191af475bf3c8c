package org.kibitz.dashboard.view;

import java.time.Instant;
import org.kibitz.dashboard.Game;
import org.kibitz.events.GameTags;
import org.kibitz.events.Mode;
import org.kibitz.events.Start;

/**
 * One of a player's games, whatever the rules say: for decisions, and never to be shown.
 *
 * @param delayed whether it is under a minimum delay that its end has yet to come through
 * @param erased whether it or this player was deleted, so that only the game's id is known
 */
public record PlayerGame(Game game, boolean delayed, boolean erased) {
    static PlayerGame erased(String gameId) {
        Start blank = new Start(gameId, 0, 0, Mode.BACKFILL, Instant.EPOCH, "", GameTags.NONE);
        return new PlayerGame(Game.after(null, blank), false, true);
    }
}
