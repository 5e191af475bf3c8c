package org.kibitz.models.trees;

import java.util.ArrayList;
import java.util.List;

/** One regression tree, as read and checked. */
final class Tree {
    private static final int CATEGORICAL = 1;
    private static final int DEFAULT_LEFT = 2;
    private static final int ZERO_IS_MISSING = 4;
    private static final int NAN_IS_MISSING = 8;

    private final List<Split> splits = new ArrayList<>();
    private final double[] leaves;

    /** A value up to the threshold goes left. A child is a later split's index, or ~leaf. */
    record Split(int input, float threshold, boolean missingLeft, int left, int right) {}

    Tree(Fields fields, int inputCount) {
        leaves = fields.numbers("leaf_value");
        int count = leaves.length - 1;
        double[] inputs = fields.numbers("split_feature", count);
        double[] thresholds = fields.numbers("threshold", count);
        double[] kinds = fields.numbers("decision_type", count);
        double[] lefts = fields.numbers("left_child", count);
        double[] rights = fields.numbers("right_child", count);
        for (int split = 0; split < count; split++) {
            int kind = (int) kinds[split];
            if ((kind & (CATEGORICAL | ZERO_IS_MISSING)) != 0) {
                throw new IllegalArgumentException("categorical splits and zero as missing are not supported");
            }
            if (inputs[split] < 0 || inputs[split] >= inputCount) {
                throw new IllegalArgumentException("a split reads an input that does not exist");
            }
            // Where training saw no missing value, LightGBM reads one as zero.
            boolean missingLeft = (kind & NAN_IS_MISSING) == 0 ? thresholds[split] >= 0 : (kind & DEFAULT_LEFT) != 0;
            splits.add(new Split(
                    (int) inputs[split],
                    roundDown(thresholds[split]),
                    missingLeft,
                    child((int) lefts[split], split, count),
                    child((int) rights[split], split, count)));
        }
    }

    List<Split> splits() {
        return splits;
    }

    double[] leaves() {
        return leaves;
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
        return child;
    }
}
