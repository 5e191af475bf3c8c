package org.kibitz.eval.deep;

import java.time.Duration;

/**
 * How deeply live positions are analysed. They go in steps, each with ten times the nodes of the last.
 *
 * @param nodes the last step of any live game's newest position
 * @param pinnedNodes the last step in a pinned game
 * @param maxAge how long after its last move a game that is not pinned still gets work
 */
public record NodeBudgets(long nodes, long pinnedNodes, Duration maxAge) {
    /** A fifth of a second, which is soon enough to confirm a blunder while it is news. */
    public static final long FIRST_STEP = 100_000;

    /**
     * The nodes of the step after one of {@code done}, or 0 if there is none.
     *
     * @param least what it takes to see further than the quick search, which the first step gets whatever the limit
     */
    long after(long done, boolean pinned, long least) {
        long limit = pinned ? Math.max(nodes, pinnedNodes) : nodes;
        if (done == 0) {
            return Math.max(least, Math.min(limit, FIRST_STEP));
        }
        return done >= limit ? 0 : Math.min(limit, 10 * done);
    }
}
