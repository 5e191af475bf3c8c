package org.kibitz.timing;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one player has used the clock in this game. Means are of {@link Budget#level}.
 *
 * @param clockMs the latest reading, however old
 * @param lastMs the last few known think times, the latest first
 * @param usualMs a moving average of the think times
 * @param instantShare a moving share of moves made at once
 * @param hard the level in positions with no obvious move
 * @param easy the level in positions with one
 */
record Pace(
        @Nullable Long clockMs,
        List<Long> lastMs,
        int moves,
        double mean,
        double meanSquare,
        double recent,
        double usualMs,
        double instantShare,
        Trend hard,
        Trend easy,
        Trend entropy,
        long longestMs) {
    static final Pace UNKNOWN = new Pace(null, List.of(), 0, 0, 0, 0, 0, 0, Trend.NONE, Trend.NONE, Trend.NONE, 0);

    private static final int KEPT = 3;
    private static final double INSTANT_SHARE_OF_BUDGET = 0.1;

    Pace withClock(@Nullable Long reading) {
        return reading == null
                ? this
                : new Pace(
                        reading,
                        lastMs,
                        moves,
                        mean,
                        meanSquare,
                        recent,
                        usualMs,
                        instantShare,
                        hard,
                        easy,
                        entropy,
                        longestMs);
    }

    Pace after(long spentMs, Budget budget, MoveChances faced) {
        double level = budget.level(spentMs);
        double even = 1.0 / (moves + 1);
        double slow = Math.max(even, 0.12);
        double instant = spentMs < INSTANT_SHARE_OF_BUDGET * budget.moveMs() ? 1 : 0;
        return new Pace(
                clockMs,
                Stream.concat(Stream.of(spentMs), lastMs.stream()).limit(KEPT).toList(),
                moves + 1,
                mean + even * (level - mean),
                meanSquare + even * (level * level - meanSquare),
                recent + Math.max(even, 0.25) * (level - recent),
                usualMs + slow * (spentMs - usualMs),
                instantShare + slow * (instant - instantShare),
                hard.after(level, faced.hardness()),
                easy.after(level, faced.ease()),
                entropy.after(faced.entropy(), 1),
                Math.max(longestMs, spentMs));
    }

    /** The level that an earlier think would have on this budget, 0 being the latest; NaN if there was none. */
    double think(int back, Budget budget) {
        return back < lastMs.size() ? budget.level(lastMs.get(back)) : Double.NaN;
    }

    double spread() {
        return moves < 2 ? Double.NaN : Math.sqrt(Math.max(0, meanSquare - mean * mean));
    }
}
