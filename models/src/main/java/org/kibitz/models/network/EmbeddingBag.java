package org.kibitz.models.network;

/** A first layer for categorical features: each has a row of weights, and the rows of those present are added up. */
public final class EmbeddingBag {
    private final float[][] rows;

    /** Keeps the array itself, so that a trainer can go on changing it. */
    public EmbeddingBag(float[][] rows) {
        this.rows = rows;
    }

    public int width() {
        return rows[0].length;
    }

    /** Adds the features' rows to {@code sums}, and returns it. */
    public float[] add(int[] features, float[] sums) {
        int at = 0;
        // Four at a time, since a loop this short costs more to enter than to run.
        for (; at + 3 < features.length; at += 4) {
            add(sums, rows[features[at]], rows[features[at + 1]], rows[features[at + 2]], rows[features[at + 3]]);
        }
        for (; at < features.length; at++) {
            float[] row = rows[features[at]];
            for (int i = 0; i < sums.length; i++) {
                sums[i] += row[i];
            }
        }
        return sums;
    }

    /** The rectified sum of {@code start} and the features' rows: the input of the next layer. */
    public double[] activate(int[] features, float[] start) {
        float[] sums = add(features, start.clone());
        double[] values = new double[sums.length];
        for (int i = 0; i < sums.length; i++) {
            values[i] = 0.5f * (sums[i] + Math.abs(sums[i]));
        }
        return values;
    }

    public double[] activate(int[] features) {
        return activate(features, new float[width()]);
    }

    private static void add(float[] sums, float[] a, float[] b, float[] c, float[] d) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (a[i] + b[i]) + (c[i] + d[i]);
        }
    }
}
