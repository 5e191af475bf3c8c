package org.kibitz.chess.clock;

import org.jspecify.annotations.Nullable;

/**
 * One side's clock.
 *
 * @param clockMs the reading after the side's last move, if that move had one
 * @param doubted whether that reading made no sense, so that the next move cannot be timed from it
 */
record Dial(int moves, @Nullable Long clockMs, boolean doubted) {
    static final Dial START = new Dial(0, null, false);
}
