package org.kibitz.rating.move;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/**
 * Scores one move from its codes, through two rectified layers. Few of the rows of a layer are used for any move, so it
 * adds those rows and multiplies no matrix. Safe for many threads while nobody trains it.
 */
public final class Network {
    public static final int WIDE = 64;
    public static final int NARROW = 32;

    /** Weights are saved as whole multiples of one over this. */
    private static final float STEPS = 4096;

    /** What comes out. A move's evidence is its {@code VALUE}, and its {@code WEIGHT} says how much it tells. */
    public enum Output {
        VALUE,
        WEIGHT,
        FIDE_VALUE,
        FIDE_WEIGHT,
        /** This and the next are side tasks that steady the training. They are not served. */
        RATING,
        LOSS
    }

    public static final int OUTPUTS = Output.values().length;

    private final float[][] first;
    private final float[][] second;
    private final float[][] third;

    /** All weights zero. */
    public Network(int codes) {
        first = new float[codes][WIDE];
        second = new float[WIDE + 1][NARROW];
        third = new float[NARROW + 1][OUTPUTS];
    }

    /** The weights themselves, a row for each input. The last row of the second and third layers is the bias. */
    public List<float[][]> layers() {
        return List.of(first, second, third);
    }

    /** A {@code WEIGHT} output as a weight, from 0 to 2. */
    public static double weight(float output) {
        return 1 + output / (1.0 + Math.abs(output));
    }

    public float[] score(short[] codes) {
        return score(codes, new float[WIDE], new float[NARROW]);
    }

    /** Leaves the hidden layers' sums, before rectifying, in the two arrays, which must be all zero. */
    public float[] score(short[] codes, float[] wide, float[] narrow) {
        int at = 0;
        for (; at + 3 < codes.length; at += 4) {
            addFour(wide, first[codes[at]], first[codes[at + 1]], first[codes[at + 2]], first[codes[at + 3]]);
        }
        for (; at < codes.length; at++) {
            add(wide, first[codes[at]], 1);
        }
        float[] outputs = new float[OUTPUTS];
        feed(wide, second, narrow);
        feed(narrow, third, outputs);
        return outputs;
    }

    public static void add(float[] sums, float[] row, float factor) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * row[i];
        }
    }

    public void write(DataOutputStream out) throws IOException {
        for (float[][] layer : layers()) {
            for (float[] row : layer) {
                for (float weight : row) {
                    out.writeShort(Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight * STEPS))));
                }
            }
        }
    }

    public static Network read(DataInputStream in, int codes) throws IOException {
        Network network = new Network(codes);
        for (float[][] layer : network.layers()) {
            for (float[] row : layer) {
                for (int i = 0; i < row.length; i++) {
                    row[i] = in.readShort() / STEPS;
                }
            }
        }
        return network;
    }

    private static void feed(float[] inputs, float[][] layer, float[] sums) {
        add(sums, layer[inputs.length], 1);
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] > 0) {
                add(sums, layer[i], inputs[i]);
            }
        }
    }

    private static void addFour(float[] sums, float[] a, float[] b, float[] c, float[] d) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (a[i] + b[i]) + (c[i] + d[i]);
        }
    }
}
