package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * Think times.
 *
 * @param next how long the side now to move will think; null with no clock, or when the position is final
 * @param percentile where the move just played fell in the prediction made for it, 0 to 100
 */
public record Timing(@Nullable ThinkTime next, @Nullable Double percentile) {
    /** A predicted distribution. */
    public record ThinkTime(long meanMs, long p10Ms, long p50Ms, long p90Ms) {}
}
