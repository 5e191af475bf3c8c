package org.kibitz.stage;

import org.kibitz.chess.clock.GameClock;
import org.kibitz.chess.clock.Venue;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;

/** Starts the clocks that a game's tags describe. It is apart from the records, which must load without the rules. */
public final class GameClocks {
    private GameClocks() {}

    public static GameClock start(GameTags tags) {
        Platform platform = tags.platform();
        return GameClock.start(tags.timeControl(), platform == null ? Venue.UNKNOWN : Venue.valueOf(platform.name()));
    }
}
