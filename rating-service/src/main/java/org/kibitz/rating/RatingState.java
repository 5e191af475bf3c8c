package org.kibitz.rating;

/**
 * What {@link RatingFold} remembers after a ply.
 *
 * @param mover the smoothed estimate of the player who made the last move
 */
public record RatingState(Recent recent, Evidence evidence, double mover, double waiter) {
    static final RatingState START = new RatingState(Recent.START, Evidence.NONE, 0, 0);
}
