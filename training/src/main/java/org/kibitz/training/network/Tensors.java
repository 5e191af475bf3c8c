package org.kibitz.training.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.List;
import java.util.function.Function;

/** Makes DJL's arrays from examples. */
public final class Tensors {
    private Tensors() {}

    /** A matrix with a row for each example, of which there must be one. */
    public static <T> NDArray of(NDManager manager, List<T> examples, Function<T, float[]> row) {
        int width = row.apply(examples.get(0)).length;
        float[] flat = new float[examples.size() * width];
        for (int i = 0; i < examples.size(); i++) {
            System.arraycopy(row.apply(examples.get(i)), 0, flat, i * width, width);
        }
        return manager.create(flat, new Shape(examples.size(), width));
    }

    public static float[] floats(double[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }
}
