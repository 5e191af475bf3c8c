package org.kibitz.events;

/** Where a game is played, which decides how its clocks are read. */
public enum Platform {
    /** Played on Lichess. A Lichess broadcast of an over-the-board game is {@link #BOARD}. */
    LICHESS,
    CHESSCOM,
    BOARD
}
