package org.kibitz.rating.move;

/** What the mover's clock tells of a move. The opponent's clock is no input: a computer's would mislead. */
public enum PaceInput {
    GAME_SECONDS,
    INCREMENT_SHARE,
    CLOCK,
    CLOCK_SHARE,
    SPENT,
    INSTANT,
    /** Against a fortieth of the game's time. */
    SPENT_SHARE,
    SPENT_OF_CLOCK,
    OVER_LAST,
    APART_FROM_LAST,
    OVER_USUAL,
    /** The mean of {@link #APART_FROM_LAST} so far: near zero for a program that moves to a timer. */
    USUAL_CHANGE;

    public static final int COUNT = values().length;
}
