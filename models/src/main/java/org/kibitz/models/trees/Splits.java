package org.kibitz.models.trees;

import java.util.Arrays;
import java.util.List;

/**
 * All of a forest's trees in one array, laid out so that a step down a tree needs no branch: which way a split sends a
 * row cannot be guessed, and a wrong guess costs the processor more than the step. Immutable.
 */
final class Splits {
    private static final int STRIDE = 4;

    /**
     * Four numbers a split: where to read its input in the {@link #keys}; the threshold as a key; the left child; the
     * right child. A child is an offset here, or ~leaf.
     */
    private final int[] nodes;

    private final double[] leaves;
    private final int[] roots;

    Splits(List<Tree> trees) {
        leaves =
                new double[trees.stream().mapToInt(tree -> tree.leaves().length).sum()];
        nodes = new int[(leaves.length - trees.size()) * STRIDE];
        roots = new int[trees.size()];
        int at = 0;
        int leaf = 0;
        for (int i = 0; i < roots.length; i++) {
            Tree tree = trees.get(i);
            int first = at;
            roots[i] = tree.splits().isEmpty() ? ~leaf : first;
            for (Tree.Split split : tree.splits()) {
                nodes[at++] = 2 * split.input() + (split.missingLeft() ? 1 : 0);
                nodes[at++] = key(split.threshold());
                nodes[at++] = split.left() < 0 ? split.left() - leaf : first + split.left() * STRIDE;
                nodes[at++] = split.right() < 0 ? split.right() - leaf : first + split.right() * STRIDE;
            }
            System.arraycopy(tree.leaves(), 0, leaves, leaf, tree.leaves().length);
            leaf += tree.leaves().length;
        }
    }

    /** Takes one step in every tree in turn, so that the processor fetches many trees' nodes at once. */
    double sum(float[] row) {
        int[] keys = keys(row);
        int[] reached = new int[roots.length];
        int[] trees = new int[roots.length];
        int[] at = roots.clone();
        Arrays.setAll(trees, tree -> tree);
        for (int open = keepOpen(trees, at, roots.length, reached);
                open > 0;
                open = keepOpen(trees, at, open, reached)) {
            for (int i = 0; i < open; i++) {
                at[i] = child(at[i], keys);
            }
        }
        double sum = 0;
        for (int leaf : reached) {
            sum += leaves[~leaf];
        }
        return sum;
    }

    /** For each input, how the sum would change if that input alone had the value in {@code other}. */
    double[] changes(float[] row, float[] other) {
        int[] keys = keys(row);
        int[] otherKeys = keys(other);
        double[] changes = new double[row.length];
        int[] partedIn = new int[row.length];
        for (int tree = 0; tree < roots.length; tree++) {
            double own = leaves[~descend(roots[tree], keys, keys, -1)];
            for (int at = roots[tree]; at >= 0; at = child(at, keys)) {
                int input = nodes[at] >> 1;
                if (child(at, otherKeys) != child(at, keys) && partedIn[input] != tree + 1) {
                    partedIn[input] = tree + 1;
                    changes[input] += leaves[~descend(at, keys, otherKeys, input)] - own;
                }
            }
        }
        return changes;
    }

    /** Notes where each tree is, moves those that are short of a leaf to the front, and gives their number. */
    private static int keepOpen(int[] trees, int[] at, int count, int[] reached) {
        int open = 0;
        for (int i = 0; i < count; i++) {
            int tree = trees[i];
            int node = at[i];
            reached[tree] = node;
            trees[open] = tree;
            at[open] = node;
            open += ~node >>> 31;
        }
        return open;
    }

    private int descend(int from, int[] keys, int[] otherKeys, int changedInput) {
        int at = from;
        while (at >= 0) {
            at = child(at, nodes[at] >> 1 == changedInput ? otherKeys : keys);
        }
        return at;
    }

    private int child(int at, int[] keys) {
        return nodes[at + 2 + (int) (((long) nodes[at + 1] - keys[nodes[at]]) >>> 63)];
    }

    /** Two keys an input: for splits that send a missing value right, and for those that send it left. */
    private static int[] keys(float[] row) {
        int[] keys = new int[2 * row.length];
        for (int i = 0; i < row.length; i++) {
            boolean missing = Float.isNaN(row[i]);
            keys[2 * i] = missing ? Integer.MAX_VALUE : key(row[i]);
            keys[2 * i + 1] = missing ? Integer.MIN_VALUE : key(row[i]);
        }
        return keys;
    }

    /** Whole numbers in the order of the floats, with both zeros alike. */
    private static int key(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits < 0 ? Integer.MIN_VALUE - bits : bits;
    }
}
