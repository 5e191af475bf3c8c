package org.kibitz.training.outcome;

import java.util.List;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.eval.outcome.RegressionTerms;

/** Fits the outcome model's weights by Newton's method. The loss is convex, so nothing is left to chance. */
final class Regression {
    private static final int MAX_ROUNDS = 20;
    private static final double SETTLED = 0.01;
    private static final double LONGEST_STEP = 2;

    /** A game of this length counts 1 against the penalty. */
    private static final double PLIES_A_GAME = 75;

    private Regression() {}

    /** @param penalty on the squared distance of the weights from {@code prior} */
    static double[] fit(List<Example> examples, double[] prior, double penalty) {
        List<float[]> rows = examples.stream()
                .map(each -> RegressionTerms.of(each.situation()))
                .toList();
        int size = prior.length;
        double[] weights = prior.clone();
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double[] slope = new double[size];
            double[][] curve = new double[size][size];
            for (int i = 0; i < size; i++) {
                slope[i] = penalty * (weights[i] - prior[i]);
                curve[i][i] = penalty;
            }
            for (int i = 0; i < rows.size(); i++) {
                add(examples.get(i), rows.get(i), weights, slope, curve);
            }
            double[] step = solve(curve, slope);
            double longest = 0;
            for (double each : step) {
                longest = Math.max(longest, Math.abs(each));
            }
            for (int i = 0; i < size; i++) {
                weights[i] -= step[i] * Math.min(1, LONGEST_STEP / longest);
            }
            if (longest < SETTLED) {
                break;
            }
        }
        return weights;
    }

    /** Adds one example's first and second derivatives; of the second, only the lower triangle. */
    private static void add(Example example, float[] row, double[] weights, double[] slope, double[][] curve) {
        double[] chances = OutcomeModel.chances(weights, row);
        double weight = example.weight() / PLIES_A_GAME;
        double lean = chances[0] - chances[2];
        double draw = chances[1];
        double leanError = lean - (1 - example.result());
        double drawError = draw - (example.result() == 1 ? 1 : 0);
        for (int i = 0; i < row.length; i++) {
            double term = weight * row[i];
            if (term == 0) {
                continue;
            }
            if (i < RegressionTerms.LEANING) {
                slope[i] += term * leanError;
                addScaled(curve[i], row, 0, i + 1, term * (1 - draw - lean * lean));
            } else {
                slope[i] += term * drawError;
                addScaled(curve[i], row, 0, RegressionTerms.LEANING, -term * lean * draw);
                addScaled(curve[i], row, RegressionTerms.LEANING, i + 1, term * draw * (1 - draw));
            }
        }
    }

    private static void addScaled(double[] sums, float[] row, int from, int to, double factor) {
        for (int j = from; j < to; j++) {
            sums[j] += factor * row[j];
        }
    }

    /** By Cholesky's method, which overwrites the lower triangle. */
    private static double[] solve(double[][] lower, double[] right) {
        int size = right.length;
        double[] answer = right.clone();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                double sum = lower[i][j];
                for (int k = 0; k < j; k++) {
                    sum -= lower[i][k] * lower[j][k];
                }
                lower[i][j] = i == j ? Math.sqrt(sum) : sum / lower[j][j];
            }
            for (int k = 0; k < i; k++) {
                answer[i] -= lower[i][k] * answer[k];
            }
            answer[i] /= lower[i][i];
        }
        for (int i = size - 1; i >= 0; i--) {
            for (int k = i + 1; k < size; k++) {
                answer[i] -= lower[k][i] * answer[k];
            }
            answer[i] /= lower[i][i];
        }
        return answer;
    }
}
