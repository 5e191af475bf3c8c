package org.kibitz.chess.clock;

import org.jspecify.annotations.Nullable;

/**
 * What the readings so far say about the feed itself.
 *
 * @param wholeMinutes how many of the game's first readings in a row were whole minutes
 * @param unchanged how many moves in a row left their clock as it was
 * @param misfit rises with each small gain that the time control cannot explain, and falls with each other move
 */
record FeedQuality(int readings, int wholeMinutes, int unchanged, int misfit) {
    static final FeedQuality START = new FeedQuality(0, 0, 0, 0);
    /** Older DGT clocks show seconds only below this. */
    private static final long SECONDS_SHOWN_MS = 20 * 60_000;

    private static final long LONGEST_INCREMENT_MS = 60_000;
    private static final int MISFIT_STEP = 5;

    FeedQuality after(@Nullable Long beforeMs, long clockMs, boolean fits) {
        boolean smallGain = !fits && beforeMs != null && clockMs - beforeMs <= LONGEST_INCREMENT_MS;
        return new FeedQuality(
                readings + 1,
                wholeMinutes == readings && lacksSeconds(clockMs) ? wholeMinutes + 1 : wholeMinutes,
                beforeMs != null && beforeMs == clockMs ? unchanged + 1 : 0,
                smallGain ? misfit + MISFIT_STEP : Math.max(0, misfit - 1));
    }

    /** Whether a reading has probably lost its seconds. */
    boolean coarse(@Nullable Long clockMs) {
        return clockMs != null && lacksSeconds(clockMs) && (wholeMinutes == readings || wholeMinutes >= 4);
    }

    /** Whether the feed repeats old readings: two moves in a row rarely take exactly a long increment. */
    boolean frozen(long incrementMs) {
        return unchanged >= (incrementMs >= 30_000 ? 2 : 4) && incrementMs >= 10_000;
    }

    /** Whether three gains close together show that the increment is not the one believed. */
    boolean contradicted() {
        return misfit > 2 * MISFIT_STEP;
    }

    FeedQuality forgiven() {
        return new FeedQuality(readings, wholeMinutes, unchanged, 0);
    }

    private static boolean lacksSeconds(long clockMs) {
        return clockMs >= SECONDS_SHOWN_MS && clockMs % 60_000 == 0;
    }
}
