package org.kibitz.rating.move;

/** What the probe adds to a move, each counted from about its usual value. */
public enum EngineInput {
    LOSS,
    /** Whether the game was still in the balance. */
    OPEN,
    OPEN_LOSS,
    /** Whether it was a mistake, less the chance of one in that position. */
    MISTAKE_OVER_EXPECTED,
    BLUNDER,
    /** Whether it was the engine's choice, less the chance that a person finds that. */
    BEST_OVER_EXPECTED,
    OPEN_BEST_OVER_EXPECTED,
    /** The same where one move is far better than the rest. */
    ONLY_MOVE_OVER_EXPECTED,
    AMONG_BEST_TWO,
    /** How much more the move speaks for a high level over a low one, once the search is known. */
    RISE_BY_SEARCH;

    public static final int COUNT = values().length;
}
