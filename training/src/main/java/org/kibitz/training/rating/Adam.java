package org.kibitz.training.rating;

import java.util.Arrays;

/** Adam with decoupled weight decay, for one table of weights (Loshchilov and Hutter, Decoupled Weight Decay Regularization). */
final class Adam {
    final float[][] weights;

    /** The derivatives gathered since the last step. */
    final float[][] slopes;

    private final float[][] means;
    private final float[][] squares;
    private int steps;

    Adam(float[][] weights) {
        this.weights = weights;
        this.slopes = new float[weights.length][weights[0].length];
        this.means = new float[weights.length][weights[0].length];
        this.squares = new float[weights.length][weights[0].length];
    }

    void step(double rate, double decay) {
        steps++;
        float length = (float) (rate * Math.sqrt(1 - Math.pow(0.995, steps)) / (1 - Math.pow(0.9, steps)));
        float kept = (float) (1 - rate * decay);
        for (int row = 0; row < weights.length; row++) {
            step(weights[row], slopes[row], means[row], squares[row], length, kept);
            Arrays.fill(slopes[row], 0);
        }
    }

    private static void step(float[] weight, float[] slope, float[] mean, float[] square, float length, float kept) {
        // The tiny terms keep an unused weight's averages from decaying into subnormal numbers, which are slow.
        for (int i = 0; i < weight.length; i++) {
            mean[i] = 0.9f * mean[i] + 0.1f * slope[i] + 1e-20f;
            square[i] = 0.995f * square[i] + 0.005f * slope[i] * slope[i] + 1e-12f;
        }
        for (int i = 0; i < weight.length; i++) {
            weight[i] = kept * weight[i] - length * mean[i] / (float) Math.sqrt(square[i]);
        }
    }
}
