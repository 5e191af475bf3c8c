package org.kibitz.ingest.play;

/** Why a game against the computer is over. */
public enum Ending {
    CHECKMATE("Checkmate"),
    TIME("Time forfeit"),
    RESIGNATION("Resignation"),
    ADVANTAGE("Five pawns ahead"),
    MOVE_LIMIT("Move limit"),
    STALEMATE("Stalemate"),
    MATERIAL("Insufficient material"),
    REPETITION("Repetition");

    private final String termination;

    Ending(String termination) {
        this.termination = termination;
    }

    String termination() {
        return termination;
    }
}
