package org.kibitz.events;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.clock.Venue;

/** Where a game is played, which decides how its clocks are read. */
public enum Platform {
    /** Played on Lichess. A Lichess broadcast of an over-the-board game is {@link #BOARD}. */
    LICHESS,
    CHESSCOM,
    BOARD;

    public static Venue venue(@Nullable Platform platform) {
        return platform == null ? Venue.UNKNOWN : Venue.valueOf(platform.name());
    }
}
