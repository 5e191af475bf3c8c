package org.kibitz.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the two clocks showed at a moment after a game's last move. It times no move, and the next move or rewind
 * outdates it. The clock of the side to move counts down from here.
 *
 * @param whiteMs null if the source gave none
 * @param at when they were read; an update may leave it out, and then means the time of its arrival
 */
public record RunningClocks(
        @Nullable Long whiteMs,
        @Nullable Long blackMs,
        @Nullable Instant at) {

    public RunningClocks {
        if ((whiteMs != null && whiteMs < 0) || (blackMs != null && blackMs < 0)) {
            throw new IllegalArgumentException("whiteMs and blackMs cannot be negative");
        }
    }

    public @Nullable Long leftMs(Side side) {
        return side == Side.WHITE ? whiteMs : blackMs;
    }
}
