package org.kibitz.rating.move;

import java.util.List;

/**
 * How long a position makes people think, with no clock and no engine: a weighted sum, fitted to the logarithm of think time.
 *
 * @param weights one for each of {@link #INPUTS}
 */
public record Difficulty(List<Double> weights) {
    public static final List<MoveInput> INPUTS = List.of(
            MoveInput.ENTROPY,
            MoveInput.LIKELIHOOD,
            MoveInput.POSITION_MISTAKE_LOGIT,
            MoveInput.OPENING,
            MoveInput.MATERIAL,
            MoveInput.RECAPTURES,
            MoveInput.IN_CHECK);

    private static final int FIRST_PLY = 11;
    private static final double SHORTEST_GAME_SECONDS = 180;
    private static final double LEAST_CLOCK_SHARE = 0.2;

    public Difficulty {
        if (weights == null || weights.size() != INPUTS.size()) {
            throw new IllegalArgumentException("difficulty needs " + INPUTS.size() + " weights");
        }
        weights = List.copyOf(weights);
    }

    /** False in the first moves, in bullet and in time trouble, where a think time tells little of the position. */
    public static boolean shows(int ply, MoveTime think) {
        return ply >= FIRST_PLY
                && think.gameSeconds() >= SHORTEST_GAME_SECONDS
                && think.clockShare() >= LEAST_CLOCK_SHARE;
    }

    public double of(MoveEvidence move) {
        double sum = 0;
        for (int i = 0; i < weights.size(); i++) {
            sum += weights.get(i) * move.get(INPUTS.get(i));
        }
        return sum;
    }
}
