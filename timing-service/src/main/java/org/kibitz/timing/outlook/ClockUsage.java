package org.kibitz.timing.outlook;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;
import org.kibitz.timing.plan.Control;

/**
 * One side's clock so far.
 *
 * @param clockMs the latest reading, however old
 * @param timed the moves whose think time is known
 * @param usualMs a slow moving average of the think times
 * @param recentMs a quick one
 * @param grantedMs the time that later periods or an unusual start added, less what the plan has spent of it
 */
public record ClockUsage(@Nullable Long clockMs, int moves, int timed, float usualMs, float recentMs, float grantedMs) {
    static final ClockUsage NONE = new ClockUsage(null, 0, 0, 0, 0, 0);

    ClockUsage reading(@Nullable Long leftMs) {
        return leftMs == null ? this : new ClockUsage(leftMs, moves, timed, usualMs, recentMs, grantedMs);
    }

    static ClockUsage afterMoves(int moves) {
        return new ClockUsage(null, moves, 0, 0, 0, 0);
    }

    ClockUsage granted(double ms) {
        return new ClockUsage(clockMs, moves, timed, usualMs, recentMs, (float) ms);
    }

    /** @param kept the share of its clock that the plan keeps through this move */
    ClockUsage after(PlyRecord move, long incrementMs, double kept) {
        Long spentMs = move.spentMs();
        Long leftMs = move.clockMs();
        long gainMs = clockMs == null || leftMs == null
                ? 0
                : leftMs - clockMs - incrementMs + requireNonNullElse(spentMs, 0L);
        float granted = (float) (kept * grantedMs + (gainMs > Control.LEAST_PERIOD_MS ? gainMs : 0));
        ClockUsage moved = spentMs == null
                ? new ClockUsage(clockMs, moves + 1, timed, usualMs, recentMs, granted)
                : new ClockUsage(
                        clockMs,
                        moves + 1,
                        timed + 1,
                        averaged(usualMs, spentMs, 0.07),
                        averaged(recentMs, spentMs, 0.25),
                        granted);
        return moved.reading(leftMs);
    }

    private float averaged(float meanMs, long spentMs, double leastWeight) {
        return (float) (meanMs + Math.max(leastWeight, 1.0 / (timed + 1)) * ((double) spentMs - meanMs));
    }
}
