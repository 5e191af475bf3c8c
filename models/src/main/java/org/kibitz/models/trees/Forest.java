package org.kibitz.models.trees;

import java.util.Arrays;
import java.util.List;

/** A sum of regression trees that LightGBM trained, evaluated with no native code. Immutable. */
public final class Forest {
    private final List<String> inputs;
    private final Splits splits;

    private Forest(List<String> inputs, List<Tree> trees) {
        this.inputs = inputs;
        this.splits = new Splits(trees);
    }

    /**
     * Reads LightGBM's text form of a model with one output and numeric inputs.
     *
     * @throws IllegalArgumentException naming what is wrong with the text
     */
    public static Forest parse(String text) {
        int end = text.indexOf("\nend of trees");
        if (end < 0) {
            throw new IllegalArgumentException("it is cut short, or holds no trees");
        }
        String[] blocks = text.substring(0, end).split("\nTree=", -1);
        List<String> inputs = List.of(Fields.of(blocks[0]).words("feature_names"));
        return new Forest(
                inputs,
                Arrays.stream(blocks)
                        .skip(1)
                        .map(block -> new Tree(Fields.of(block), inputs.size()))
                        .toList());
    }

    public List<String> inputs() {
        return inputs;
    }

    /** The raw score, before any link function, for one value per input. NaN is a missing value. */
    public double predict(float[] row) {
        return splits.sum(checked(row));
    }

    /** For each input, how the score would change if that input alone had its value in {@code other}. */
    public double[] changes(float[] row, float[] other) {
        return splits.changes(checked(row), checked(other));
    }

    private float[] checked(float[] row) {
        if (row.length != inputs.size()) {
            throw new IllegalArgumentException("expected " + inputs.size() + " inputs but got " + row.length);
        }
        return row;
    }
}
