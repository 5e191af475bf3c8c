package org.kibitz.training.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.models.network.EmbeddingBag;

/**
 * A trainable {@link EmbeddingBag}. DJL has no such layer, and summing its embeddings would copy every row, so the sums
 * are made here and DJL gives their gradient. Only the rows that a batch used are updated, by row-wise Adagrad.
 */
public final class Embedding {
    /** Old gradients fade, or the commonest rows would stop learning. */
    private static final float FADE = 0.999f;

    private static final float EPSILON = 0.02f;

    final float[][] rows;
    /** For each row, its mean squared gradients, summed over the batches. */
    final float[] squares;

    private final EmbeddingBag bag;
    private final float[][] gradients;
    private final boolean[] used;
    private ByteBuffer buffer = ByteBuffer.allocateDirect(0);
    private List<int[]> batch = List.of();
    private @Nullable NDArray sums;

    Embedding(float[][] rows, float[] squares) {
        this.rows = rows;
        this.squares = squares;
        bag = new EmbeddingBag(rows);
        gradients = new float[rows.length][bag.width()];
        used = new boolean[rows.length];
    }

    /** One row of sums for each example's features. It is valid until the next call. */
    public NDArray apply(NDManager scratch, List<int[]> features) {
        int size = features.size() * bag.width() * Float.BYTES;
        if (buffer.capacity() < size) {
            buffer = ByteBuffer.allocateDirect(2 * size).order(ByteOrder.nativeOrder());
        }
        FloatBuffer floats = buffer.clear().limit(size).asFloatBuffer();
        float[] sum = new float[bag.width()];
        for (int[] example : features) {
            Arrays.fill(sum, 0);
            floats.put(bag.add(example, sum));
        }
        batch = features;
        sums = scratch.create(buffer, new Shape(features.size(), bag.width()), DataType.FLOAT32);
        sums.setRequiresGradient(true);
        return sums;
    }

    /** Learns from the gradient of the last sums. */
    void update(float rate) {
        if (sums == null) {
            return;
        }
        FloatBuffer floats = sums.getGradient()
                .toByteBuffer(true)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
        sums = null;
        float[] gradient = new float[bag.width()];
        for (int[] example : batch) {
            floats.get(gradient);
            scatter(example, gradient);
        }
        for (int row = 0; row < rows.length; row++) {
            if (used[row]) {
                update(row, rate);
            }
        }
    }

    private void scatter(int[] features, float[] gradient) {
        int at = 0;
        for (; at + 3 < features.length; at += 4) {
            addToFour(gradient, use(features[at]), use(features[at + 1]), use(features[at + 2]), use(features[at + 3]));
        }
        for (; at < features.length; at++) {
            float[] sum = use(features[at]);
            for (int i = 0; i < gradient.length; i++) {
                sum[i] += gradient[i];
            }
        }
    }

    private float[] use(int row) {
        used[row] = true;
        return gradients[row];
    }

    private static void addToFour(float[] gradient, float[] a, float[] b, float[] c, float[] d) {
        for (int i = 0; i < gradient.length; i++) {
            float amount = gradient[i];
            a[i] += amount;
            b[i] += amount;
            c[i] += amount;
            d[i] += amount;
        }
    }

    private void update(int row, float rate) {
        float[] gradient = gradients[row];
        float[] weights = rows[row];
        float square = 0;
        for (float each : gradient) {
            square += each * each;
        }
        squares[row] = FADE * squares[row] + square / gradient.length;
        float step = rate / (float) Math.sqrt(squares[row] + EPSILON);
        for (int i = 0; i < weights.length; i++) {
            weights[i] -= step * gradient[i];
        }
        Arrays.fill(gradient, 0);
        used[row] = false;
    }
}
