package org.kibitz.chess.pgn;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Score;

/**
 * A legal move and what its comments say.
 *
 * @param clockMs the mover's clock after the move, from {@code %clk}
 * @param elapsedMs the time the move took, from {@code %emt}
 * @param eval the score after the move, from {@code %eval}
 */
public record PgnMove(
        Move move,
        @Nullable Long clockMs,
        @Nullable Long elapsedMs,
        @Nullable Score eval) {}
