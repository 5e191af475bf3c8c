package org.kibitz.models.endgame;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import ai.djl.pytorch.jni.JniUtils;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.models.classifier.Djl;

/**
 * Chooses one side's moves in one ending: the legal move with the highest output, with no table and no search. Every
 * number is a whole one held in a double, so sums are exact and a choice is the same in any batch and on any processor.
 * Thread-safe. PyTorch starts with the first choice.
 */
public final class MoveNetwork implements AutoCloseable {
    private static final int BATCH = 128;
    private static final int WIDTH = Coding.INPUTS.size();

    private final Weights weights;
    private @Nullable Loaded loaded;
    private boolean closed;

    /** The buffer is reused, because a direct one's memory comes back only when the garbage collector gets to it. */
    private record Loaded(NDManager manager, List<NDArray> arrays, ByteBuffer buffer) {}

    public MoveNetwork(Weights weights) {
        this.weights = weights;
    }

    /** A move for each position, all of which must have one. */
    public List<Move> choose(List<Setup> setups) {
        List<Move> choices = new ArrayList<>(setups.size());
        for (int start = 0; start < setups.size(); start += BATCH) {
            List<Setup> batch = setups.subList(start, Math.min(setups.size(), start + BATCH));
            double[] outputs = run(batch.stream().map(Symmetry::standard).toList());
            for (int i = 0; i < batch.size(); i++) {
                Symmetry symmetry = Symmetry.toStandard(batch.get(i));
                Setup standard = symmetry.apply(batch.get(i));
                int row = i * Coding.OUTPUTS;
                choices.add(symmetry.undo(Collections.max(
                        standard.moves(),
                        Comparator.comparingDouble(move -> outputs[row + Coding.output(standard, move)]))));
            }
        }
        return choices;
    }

    private synchronized double[] run(List<Setup> batch) {
        Loaded network = loaded();
        // PyTorch applies its thread limit to a calling thread only once that thread has asked for the limit.
        JniUtils.getNumThreads();
        double[] inputs = new double[batch.size() * WIDTH];
        for (int i = 0; i < batch.size(); i++) {
            for (int input : Coding.inputs(batch.get(i))) {
                inputs[i * WIDTH + input] = Weights.ONE;
            }
        }
        ByteBuffer buffer = network.buffer().clear().limit(inputs.length * Double.BYTES);
        buffer.asDoubleBuffer().put(inputs);
        try (NDManager scratch = network.manager().newSubManager()) {
            NDArray values = scratch.create(buffer, new Shape(batch.size(), WIDTH), DataType.FLOAT64);
            List<NDArray> arrays = network.arrays();
            for (int i = 0; i < arrays.size(); i += 2) {
                NDArray input = i == 0
                        ? values
                        : Activation.relu(values.divi(Weights.ONE).floor());
                values = Linear.linear(input, arrays.get(i), arrays.get(i + 1)).head();
            }
            return values.toDoubleArray();
        }
    }

    private Loaded loaded() {
        if (closed) {
            throw new IllegalStateException("The endgame network is closed.");
        }
        if (loaded == null) {
            NDManager manager = Djl.newManager();
            List<NDArray> arrays = new ArrayList<>();
            for (int i = 0; i < weights.arrays.size(); i += 2) {
                double[] matrix = times(weights.arrays.get(i), 1);
                double[] biases = times(weights.arrays.get(i + 1), Weights.ONE);
                arrays.add(manager.create(matrix, new Shape(biases.length, matrix.length / biases.length)));
                arrays.add(manager.create(biases));
            }
            loaded = new Loaded(manager, arrays, manager.allocateDirect(BATCH * WIDTH * Double.BYTES));
        }
        return loaded;
    }

    private static double[] times(short[] numbers, double factor) {
        double[] products = new double[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            products[i] = numbers[i] * factor;
        }
        return products;
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (loaded != null) {
            loaded.manager().close();
        }
    }
}
