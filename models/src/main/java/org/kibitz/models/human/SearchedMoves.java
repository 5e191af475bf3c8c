package org.kibitz.models.human;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;

/**
 * What the probe, the search of 2,000 nodes and two lines, found in a position.
 *
 * @param second null if it is not known
 * @param winPercent for the side to move
 * @param gap the win percent by which the best move beats the second; null if that has no score
 */
public record SearchedMoves(
        Move best,
        @Nullable Move second,
        double winPercent,
        @Nullable Double gap) {}
