package org.kibitz.rating.move;

import java.util.List;
import org.kibitz.models.trees.Row;

/**
 * How long a position makes people think, from the board alone: a weighted sum, fitted to the logarithm of think time.
 *
 * @param weights one for each of {@link #terms}
 */
public record Difficulty(List<Double> weights) {
    public static final int TERMS = 12;

    private static final int FIRST_PLY = 11;
    private static final double SHORTEST_GAME_SECONDS = 180;
    private static final double LEAST_CLOCK_SHARE = 0.2;

    public Difficulty {
        if (weights == null || weights.size() != TERMS) {
            throw new IllegalArgumentException("difficulty needs " + TERMS + " weights");
        }
        weights = List.copyOf(weights);
    }

    /** The logarithm of the think time; NaN in the first moves, in bullet and in time trouble, where it tells little. */
    public static float think(Row<MoveInput> row) {
        boolean free = row.get(MoveInput.PLY) >= FIRST_PLY
                && row.get(MoveInput.GAME_SECONDS) >= SHORTEST_GAME_SECONDS
                && row.get(MoveInput.CLOCK_SHARE) >= LEAST_CLOCK_SHARE;
        return free ? (float) StrictMath.log1p(row.get(MoveInput.SPENT)) : Float.NaN;
    }

    public static double[] terms(Row<MoveInput> row) {
        boolean answers = row.get(MoveInput.OTHER_LAST_CAPTURED) > 0;
        return new double[] {
            answers ? row.get(MoveInput.RECAPTURES) : 0,
            answers ? 1 : 0,
            row.get(MoveInput.IN_CHECK),
            Math.sqrt(row.get(MoveInput.LEGAL_MOVES)),
            row.get(MoveInput.GAIN) > 0 ? 1 : 0,
            row.get(MoveInput.CAPTURED) > 0 ? 1 : 0,
            row.get(MoveInput.THREAT_BEFORE) > 0 ? 1 : 0,
            Math.sqrt(row.get(MoveInput.TENSION)),
            Math.min(row.get(MoveInput.MATERIAL), 50) / 50,
            Math.min(row.get(MoveInput.PLY), 30) / 30,
            Math.log1p(row.get(MoveInput.POPULARITY)),
            row.get(MoveInput.BOOK_COUNT) > 0 ? 1 : 0
        };
    }

    float of(Row<MoveInput> row) {
        double[] terms = terms(row);
        double sum = 0;
        for (int i = 0; i < TERMS; i++) {
            sum += weights.get(i) * terms[i];
        }
        return (float) sum;
    }
}
