package org.kibitz.models;

/** A fully connected layer that reads only its positive inputs, and so costs little where most are not. Immutable. */
public final class RectifiedLayer {
    private final double[][] byInput;
    private final double[] biases;

    /** @param weights output by output */
    public RectifiedLayer(double[] weights, double[] biases) {
        this.biases = biases.clone();
        byInput = new double[weights.length / biases.length][biases.length];
        for (int i = 0; i < weights.length; i++) {
            byInput[i % byInput.length][i / byInput.length] = weights[i];
        }
    }

    public double[] sums(double[] inputs) {
        double[] sums = biases.clone();
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] > 0) {
                add(sums, byInput[i], inputs[i]);
            }
        }
        return sums;
    }

    /** Brings sums of products of fixed-point numbers back to the scale on which {@code one} stands for 1. */
    public static double[] rescaled(double[] sums, double one) {
        double[] values = new double[sums.length];
        for (int i = 0; i < sums.length; i++) {
            values[i] = Math.floor(sums[i] / one);
        }
        return values;
    }

    private static void add(double[] sums, double[] row, double factor) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * row[i];
        }
    }
}
