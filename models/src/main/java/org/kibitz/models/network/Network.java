package org.kibitz.models.network;

import java.util.ArrayList;
import java.util.List;

/**
 * Fully connected layers with a ReLU between each two. Java's arithmetic is the same on every processor, so the outputs
 * are too. Immutable.
 */
public final class Network {
    private final List<Layer> layers;

    /** Each hidden layer's outputs are rounded down to whole multiples of one over this; 0 for no rounding. */
    private final double scale;

    private Network(List<Layer> layers, double scale) {
        this.layers = layers;
        this.scale = scale;
    }

    /**
     * Reads the layers {@code NAME.0}, {@code NAME.1} and so on. Each has a {@code .weight} with a row for each input, and
     * a {@code .bias} of one row.
     *
     * @throws IllegalArgumentException if they do not lead from this many inputs to this many outputs
     */
    public static Network of(Weights weights, String name, int inputs, int outputs) {
        List<Layer> layers = new ArrayList<>();
        int width = inputs;
        do {
            String layer = name + "." + layers.size();
            float[][] matrix = weights.get(layer + ".weight", width);
            float[] bias = weights.get(layer + ".bias", 1)[0];
            width = bias.length;
            if (matrix[0].length != width) {
                throw new IllegalArgumentException(layer + " has not one bias for each output");
            }
            layers.add(new Layer(matrix, bias));
        } while (weights.has(name + "." + layers.size() + ".weight"));
        if (width != outputs) {
            throw new IllegalArgumentException(name + " has " + width + " outputs, not " + outputs);
        }
        return new Network(List.copyOf(layers), 0);
    }

    /** The same network in fixed point: each hidden layer's outputs are rounded down to this many binary places. */
    public Network quantized(int bits) {
        return new Network(layers, 1 << bits);
    }

    public double[] apply(double[] inputs) {
        double[] values = inputs;
        for (int layer = 0; layer < layers.size(); layer++) {
            values = layers.get(layer).apply(values, layer > 0);
            for (int i = 0; scale > 0 && layer < layers.size() - 1 && i < values.length; i++) {
                values[i] = Math.floor(values[i] * scale) / scale;
            }
        }
        return values;
    }

    /** Adds up the rows of its inputs that are not zero, so it costs little where most are. */
    private static final class Layer {
        private final double[][] rows;
        private final double[] bias;

        Layer(float[][] matrix, float[] bias) {
            this.bias = doubles(bias);
            rows = new double[matrix.length][];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = doubles(matrix[i]);
            }
        }

        double[] apply(double[] inputs, boolean rectify) {
            int[] active = new int[inputs.length];
            int count = 0;
            for (int i = 0; i < inputs.length; i++) {
                active[count] = i;
                count += (rectify ? inputs[i] > 0 : inputs[i] != 0) ? 1 : 0;
            }
            double[] sums = bias.clone();
            int at = 0;
            for (; at + 3 < count; at += 4) {
                addFour(sums, inputs, active, at);
            }
            for (; at < count; at++) {
                double[] row = rows[active[at]];
                double input = inputs[active[at]];
                for (int i = 0; i < sums.length; i++) {
                    sums[i] += input * row[i];
                }
            }
            return sums;
        }

        private void addFour(double[] sums, double[] inputs, int[] active, int at) {
            double[] rowA = rows[active[at]];
            double[] rowB = rows[active[at + 1]];
            double[] rowC = rows[active[at + 2]];
            double[] rowD = rows[active[at + 3]];
            double a = inputs[active[at]];
            double b = inputs[active[at + 1]];
            double c = inputs[active[at + 2]];
            double d = inputs[active[at + 3]];
            for (int i = 0; i < sums.length; i++) {
                sums[i] += (a * rowA[i] + b * rowB[i]) + (c * rowC[i] + d * rowD[i]);
            }
        }

        private static double[] doubles(float[] floats) {
            double[] doubles = new double[floats.length];
            for (int i = 0; i < floats.length; i++) {
                doubles[i] = floats[i];
            }
            return doubles;
        }
    }
}
