package org.kibitz.models.classifier;

import java.util.Arrays;
import java.util.List;
import org.kibitz.models.RectifiedLayer;

/** The layers in plain Java, one position at a time, with bit for bit the outputs of {@link Network}. Immutable. */
final class SparseNetwork {
    private final List<RectifiedLayer> layers;

    SparseNetwork(List<Layer> layers) {
        this.layers = layers.stream()
                .map(layer -> new RectifiedLayer(
                        layer.weights,
                        Arrays.stream(layer.biases)
                                .map(bias -> bias * Layer.ONE)
                                .toArray()))
                .toList();
    }

    double[][] run(List<char[]> batch) {
        return batch.stream().map(this::run).toArray(double[][]::new);
    }

    private double[] run(char[] entries) {
        double[] values = new double[Encoder.NAMES.size()];
        for (char entry : entries) {
            values[Encoder.index(entry)] = Encoder.value(entry) * Layer.ONE;
        }
        for (RectifiedLayer layer : layers) {
            values = RectifiedLayer.rescaled(layer.sums(values), Layer.ONE);
        }
        for (int i = 0; i < values.length; i++) {
            values[i] /= Layer.ONE;
        }
        return values;
    }
}
