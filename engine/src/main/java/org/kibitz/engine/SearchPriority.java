package org.kibitz.engine;

import org.kibitz.events.Mode;

/**
 * A request's place in the engines' queue: by urgency, then oldest first.
 *
 * @param sinceNanos when the work that the search is part of began, so that a move's later searches keep its place
 */
public record SearchPriority(Urgency urgency, long sinceNanos) {
    public static SearchPriority now(Urgency urgency) {
        return new SearchPriority(urgency, System.nanoTime());
    }

    /** The most urgent first. */
    public enum Urgency {
        /** A live move of a fast game. */
        LIVE(Mode.LIVE),
        /** A live move of a game in which the next is a long way off. */
        LIVE_SLOW(Mode.LIVE),
        /** A request that a person is waiting for. */
        INTERACTIVE(Mode.BACKFILL),
        /** The earlier moves of a live game that was joined late. */
        HISTORY(Mode.LIVE),
        BACKFILL(Mode.BACKFILL);

        private final Mode lane;

        Urgency(Mode lane) {
            this.lane = lane;
        }

        Mode lane() {
            return lane;
        }
    }
}
