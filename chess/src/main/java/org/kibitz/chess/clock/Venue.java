package org.kibitz.chess.clock;

/** Where a game is played, which decides how its clocks behave. */
public enum Venue {
    /** First moves are free, and a player may go berserk. */
    LICHESS,
    CHESSCOM,
    /** A clock beside a board, whose readings can be late, coarse or wrong. */
    BOARD,
    UNKNOWN;

    boolean online() {
        return this == LICHESS || this == CHESSCOM;
    }
}
