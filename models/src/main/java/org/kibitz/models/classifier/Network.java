package org.kibitz.models.classifier;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the layers in PyTorch, one batch at a time. Every number is a whole one held in a double, far below 2^53, so sums
 * are exact in any order: an answer depends neither on the rest of the batch nor on the processor.
 */
final class Network implements AutoCloseable {
    static final int MAX_BATCH = 64;

    private final NDManager manager = Djl.newManager();
    private final List<NDArray> weights = new ArrayList<>();
    private final List<NDArray> biases = new ArrayList<>();
    private final int width = Encoder.NAMES.size();
    /** Reused, because a direct buffer's memory comes back only when the garbage collector gets to it. */
    private final ByteBuffer buffer = manager.allocateDirect(MAX_BATCH * width * Double.BYTES);

    Network(List<Layer> layers) {
        for (Layer layer : layers) {
            weights.add(manager.create(layer.weights, new Shape(layer.outputs(), layer.inputs())));
            biases.add(manager.create(
                    Arrays.stream(layer.biases).map(bias -> bias * Layer.ONE).toArray()));
        }
    }

    /** The outputs for each of up to {@link #MAX_BATCH} encoded positions. */
    synchronized double[][] run(List<char[]> batch) {
        if (!manager.isOpen()) {
            throw new IllegalStateException("The classifier is closed.");
        }
        Djl.limitThisThread();
        fill(batch);
        try (NDManager scratch = manager.newSubManager()) {
            NDArray values = scratch.create(buffer, new Shape(batch.size(), width), DataType.FLOAT64);
            for (int i = 0; i < weights.size(); i++) {
                NDArray input = i == 0 ? values : Activation.relu(values);
                values = Linear.linear(input, weights.get(i), biases.get(i))
                        .head()
                        .divi(Layer.ONE)
                        .floor();
            }
            double[] flat = values.divi(Layer.ONE).toDoubleArray();
            double[][] rows = new double[batch.size()][];
            Arrays.setAll(rows, row -> Arrays.copyOfRange(flat, row * Outputs.COUNT, (row + 1) * Outputs.COUNT));
            return rows;
        }
    }

    private void fill(List<char[]> batch) {
        buffer.clear().limit(batch.size() * width * Double.BYTES);
        double[] row = new double[width];
        for (int i = 0; i < batch.size(); i++) {
            Arrays.fill(row, 0);
            for (char entry : batch.get(i)) {
                row[Encoder.index(entry)] = Encoder.value(entry) * Layer.ONE;
            }
            buffer.asDoubleBuffer().put(i * width, row);
        }
    }

    @Override
    public synchronized void close() {
        manager.close();
    }
}
