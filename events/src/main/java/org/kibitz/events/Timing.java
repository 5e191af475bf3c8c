package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * Think times, and where each side's clock is heading.
 *
 * @param next how long the side now to move will think; null with no clock, or when the position is final
 * @param percentile where the move just played fell in the prediction made for it, 0 to 100
 * @param white null while nothing is known of White's clock
 */
public record Timing(
        @Nullable ThinkTime next,
        @Nullable Double percentile,
        @Nullable Outlook white,
        @Nullable Outlook black) {

    public Timing(@Nullable ThinkTime next, @Nullable Double percentile) {
        this(next, percentile, null, null);
    }

    /** A predicted distribution. */
    public record ThinkTime(long meanMs, long p10Ms, long p50Ms, long p90Ms) {}

    /**
     * One side's clock.
     *
     * @param flagChance that this side loses the game on time, 0 to 1
     * @param planMs what the plan for this player's level has on the clock by now; null with no time control
     * @param aheadMs the clock less {@code planMs}
     * @param clockAt40Ms the clock after move 40, before any new period, if the game lasts; null from then on
     */
    public record Outlook(
            double flagChance,
            @Nullable Long planMs,
            @Nullable Long aheadMs,
            @Nullable Long clockAt40Ms) {}
}
