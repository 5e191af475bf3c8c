package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * Both clocks after a move, and the time control as it bears on the side now to move.
 *
 * @param whiteMs White's latest reading, or the starting time before the first; null if White's last move had none
 * @param baseMs the first period's time
 * @param incrementMs what the next move earns, as increment or delay
 * @param movesToControl the moves that the side to move must make before more time is added; null in the last period
 * @param inferred whether the time control was worked out from the clocks so far
 */
public record Clocks(
        @Nullable Long whiteMs,
        @Nullable Long blackMs,
        @Nullable Long baseMs,
        @Nullable Long incrementMs,
        @Nullable Integer movesToControl,
        boolean inferred) {

    public @Nullable Long leftMs(Side side) {
        return side == Side.WHITE ? whiteMs : blackMs;
    }
}
