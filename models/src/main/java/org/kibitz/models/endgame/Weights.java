package org.kibitz.models.endgame;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A network's layers in fixed point. The file holds big-endian shorts: the number of layers, then for each its number of
 * outputs, its weights output by output, and its biases.
 */
public final class Weights {
    /** The whole number that stands for 1. */
    static final int ONE = 1 << 11;

    private static final int MAX_WIDTH = 1024;
    private static final int MAX_LAYERS = 8;

    /** Each layer's weights, then its biases. */
    final List<short[]> arrays;

    private Weights(List<short[]> arrays) {
        this.arrays = arrays;
    }

    /** Rounds each trained layer's weights, then its biases. */
    public static Weights of(List<float[]> trained) {
        List<short[]> arrays = new ArrayList<>();
        for (float[] numbers : trained) {
            short[] rounded = new short[numbers.length];
            for (int i = 0; i < numbers.length; i++) {
                rounded[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(numbers[i] * ONE)));
            }
            arrays.add(rounded);
        }
        return new Weights(arrays);
    }

    public byte[] toBytes() {
        int layers = arrays.size() / 2;
        int numbers = arrays.stream().mapToInt(array -> array.length).sum();
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * (1 + layers + numbers));
        ShortBuffer out = bytes.asShortBuffer().put((short) layers);
        for (int i = 0; i < arrays.size(); i += 2) {
            out.put((short) arrays.get(i + 1).length).put(arrays.get(i)).put(arrays.get(i + 1));
        }
        return bytes.array();
    }

    static Weights read(byte[] bytes) throws IOException {
        ShortBuffer in = ByteBuffer.wrap(bytes).asShortBuffer();
        List<short[]> arrays = new ArrayList<>();
        int inputs = Coding.INPUTS.size();
        try {
            int layers = in.get();
            require(layers > 0 && layers <= MAX_LAYERS);
            for (int layer = 0; layer < layers; layer++) {
                int outputs = in.get();
                require(outputs > 0 && outputs <= MAX_WIDTH);
                short[] weights = new short[inputs * outputs];
                short[] biases = new short[outputs];
                in.get(weights).get(biases);
                arrays.addAll(List.of(weights, biases));
                inputs = outputs;
            }
        } catch (BufferUnderflowException e) {
            throw new IOException("it is cut short", e);
        }
        require(inputs == Coding.OUTPUTS && !in.hasRemaining());
        return new Weights(arrays);
    }

    private static void require(boolean fits) throws IOException {
        if (!fits) {
            throw new IOException("it does not hold an endgame network");
        }
    }
}
