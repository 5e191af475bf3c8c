package org.kibitz.models.trees.inputs;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;

/** Lichess's speeds, with ultrabullet counted as bullet. The models are weighted and calibrated by these. */
public enum Tempo {
    BULLET,
    BLITZ,
    RAPID,
    CLASSICAL;

    /** The seconds that each player has for 40 moves. */
    public static double seconds(long baseMs, @Nullable Long incrementMs) {
        return (baseMs + 40.0 * requireNonNullElse(incrementMs, 0L)) / 1000;
    }

    /** Null while the starting time is unknown. */
    public static @Nullable Tempo of(@Nullable Clocks clocks) {
        return clocks == null || clocks.baseMs() == null ? null : of(seconds(clocks.baseMs(), clocks.incrementMs()));
    }

    public static Tempo of(double seconds) {
        if (seconds < 480) {
            return seconds < 180 ? BULLET : BLITZ;
        }
        return seconds < 1500 ? RAPID : CLASSICAL;
    }
}
