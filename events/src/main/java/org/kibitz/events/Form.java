package org.kibitz.events;

/** The level of a player's play, starting from their listed rating and on its scale, with its 80% interval. */
public record Form(int elo, int low, int high, Scale scale) {
    /** Over the board, any list is taken for FIDE's. */
    public enum Scale {
        LICHESS,
        CHESSCOM,
        FIDE
    }
}
