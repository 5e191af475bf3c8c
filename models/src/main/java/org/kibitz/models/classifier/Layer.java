package org.kibitz.models.classifier;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A fully connected layer in fixed point. A weights file holds big-endian ints: the number of layers, then for each its
 * numbers of inputs and outputs, its weights output by output, and its biases.
 */
public final class Layer {
    /** The whole number that stands for 1. */
    static final double ONE = 1 << 16;

    private static final int MAX_WIDTH = 4096;
    private static final int MAX_LAYERS = 16;

    final double[] weights;
    final double[] biases;

    private Layer(double[] weights, double[] biases) {
        this.weights = weights;
        this.biases = biases;
    }

    /** Rounds a trained layer, whose weights are given output by output. */
    public static Layer of(double[] weights, double[] biases) {
        return new Layer(fixed(weights), fixed(biases));
    }

    int inputs() {
        return weights.length / biases.length;
    }

    int outputs() {
        return biases.length;
    }

    public static void write(List<Layer> layers, OutputStream stream) throws IOException {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream));
        out.writeInt(layers.size());
        for (Layer layer : layers) {
            out.writeInt(layer.inputs());
            out.writeInt(layer.outputs());
            for (double[] numbers : List.of(layer.weights, layer.biases)) {
                for (double number : numbers) {
                    out.writeInt((int) number);
                }
            }
        }
        out.flush();
    }

    static List<Layer> read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(stream));
        List<Layer> layers = new ArrayList<>();
        int inputs = Encoder.NAMES.size();
        try {
            int count = in.readInt();
            require(count > 0 && count <= MAX_LAYERS);
            while (layers.size() < count) {
                require(in.readInt() == inputs);
                int outputs = in.readInt();
                require(outputs > 0 && outputs <= MAX_WIDTH);
                layers.add(new Layer(numbers(in, inputs * outputs), numbers(in, outputs)));
                inputs = outputs;
            }
        } catch (EOFException e) {
            throw new IOException("it is cut short", e);
        }
        require(inputs == Outputs.COUNT && in.read() < 0);
        return layers;
    }

    private static void require(boolean fits) throws IOException {
        if (!fits) {
            throw new IOException("it does not hold this classifier's layers");
        }
    }

    private static double[] numbers(DataInputStream in, int count) throws IOException {
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = in.readInt();
        }
        return numbers;
    }

    private static double[] fixed(double[] numbers) {
        return Arrays.stream(numbers).map(number -> Math.rint(number * ONE)).toArray();
    }
}
