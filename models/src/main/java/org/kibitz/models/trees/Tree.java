package org.kibitz.models.trees;

/** One regression tree. */
final class Tree {
    private static final int STRIDE = 4;
    private static final int CATEGORICAL = 1;
    private static final int DEFAULT_LEFT = 2;
    private static final int ZERO_IS_MISSING = 4;
    private static final int NAN_IS_MISSING = 8;

    /**
     * Four numbers a split, side by side for the cache's sake: twice the input's index, plus one if a missing value
     * goes left; the threshold's bits; the left child; the right child. A child is an offset here, or ~leaf.
     */
    private final int[] nodes;

    private final double[] leaves;

    Tree(Fields fields, int inputCount) {
        leaves = fields.numbers("leaf_value");
        int splits = leaves.length - 1;
        double[] inputs = fields.numbers("split_feature", splits);
        double[] thresholds = fields.numbers("threshold", splits);
        double[] kinds = fields.numbers("decision_type", splits);
        double[] lefts = fields.numbers("left_child", splits);
        double[] rights = fields.numbers("right_child", splits);
        nodes = new int[splits * STRIDE];
        for (int split = 0; split < splits; split++) {
            int kind = (int) kinds[split];
            if ((kind & (CATEGORICAL | ZERO_IS_MISSING)) != 0) {
                throw new IllegalArgumentException("categorical splits and zero as missing are not supported");
            }
            if (inputs[split] < 0 || inputs[split] >= inputCount) {
                throw new IllegalArgumentException("a split reads an input that does not exist");
            }
            // Where training saw no missing value, LightGBM reads one as zero.
            boolean missingLeft = (kind & NAN_IS_MISSING) == 0 ? thresholds[split] >= 0 : (kind & DEFAULT_LEFT) != 0;
            int at = split * STRIDE;
            nodes[at] = 2 * (int) inputs[split] + (missingLeft ? 1 : 0);
            nodes[at + 1] = Float.floatToRawIntBits(roundDown(thresholds[split]));
            nodes[at + 2] = child((int) lefts[split], split, splits);
            nodes[at + 3] = child((int) rights[split], split, splits);
        }
    }

    double predict(float[] row) {
        int at = nodes.length == 0 ? ~0 : 0;
        while (at >= 0) {
            float value = row[nodes[at] >> 1];
            boolean left = Float.isNaN(value) ? (nodes[at] & 1) != 0 : value <= Float.intBitsToFloat(nodes[at + 1]);
            at = nodes[at + (left ? 2 : 3)];
        }
        return leaves[~at];
    }

    /** Rounding down keeps every comparison with a float as it was. */
    private static float roundDown(double threshold) {
        float nearest = (float) threshold;
        return nearest > threshold ? Math.nextDown(nearest) : nearest;
    }

    private static int child(int child, int parent, int splits) {
        boolean valid = child < 0 ? ~child <= splits : child > parent && child < splits;
        if (!valid) {
            throw new IllegalArgumentException("a split has no such child: " + child);
        }
        return child < 0 ? child : child * STRIDE;
    }
}
