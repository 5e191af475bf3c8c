package org.kibitz.rating.move;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.PlyRecord;

/** The time that a move took, and the clock after it. All are whole seconds, as in the games that the model learnt from. */
public record MoveTime(double base, double increment, double clock, double spent) {
    /** Slower games are correspondence, of which the model knows nothing. */
    private static final double SLOWEST_SECONDS = 6 * 3600;

    /** Null unless the time control, the clock and the think time are known. The first two plies are not timed. */
    public static @Nullable MoveTime of(PlyRecord move) {
        Clocks clocks = move.clocks();
        return clocks == null
                ? null
                : of(move.ply(), clocks.baseMs(), clocks.incrementMs(), move.clockMs(), move.spentMs());
    }

    public static @Nullable MoveTime of(
            int ply,
            @Nullable Long baseMs,
            @Nullable Long incrementMs,
            @Nullable Long clockMs,
            @Nullable Long spentMs) {
        if (ply <= 2 || baseMs == null || clockMs == null || spentMs == null) {
            return null;
        }
        MoveTime think = new MoveTime(
                seconds(baseMs), seconds(requireNonNullElse(incrementMs, 0L)), seconds(clockMs), seconds(spentMs));
        return think.gameSeconds() > 0 && think.gameSeconds() <= SLOWEST_SECONDS ? think : null;
    }

    /** The time for 40 moves. */
    double gameSeconds() {
        return base + 40 * increment;
    }

    double clockShare() {
        return Math.min(2, (clock + 1) / (base + increment + 1));
    }

    private static double seconds(long ms) {
        return Math.max(0, Math.rint(ms / 1000.0));
    }
}
