package org.kibitz.training.classifier;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.kibitz.chess.Color;
import org.kibitz.models.classifier.Encoder;

/** The encoded training positions, at about 300 bytes each, with each input's mean and spread. */
final class Examples {
    static final int WIDTH = Encoder.NAMES.size();

    /** Keeps a rare flag from being blown up into a huge input. */
    private static final double ADDED_VARIANCE = 0.1;

    /** Inputs and score, both as the side to move sees them. */
    @SuppressWarnings("ArrayRecordComponent")
    record Example(char[] inputs, int cp) {}

    private final List<Example> examples = new ArrayList<>();
    private final long[] sums = new long[WIDTH];
    private final long[] squares = new long[WIDTH];

    void add(Scored scored) {
        char[] inputs = Encoder.encode(scored.position());
        examples.add(new Example(inputs, scored.position().turn() == Color.WHITE ? scored.cp() : -scored.cp()));
        for (char entry : inputs) {
            long value = Encoder.value(entry);
            sums[Encoder.index(entry)] += value;
            squares[Encoder.index(entry)] += value * value;
        }
    }

    int size() {
        return examples.size();
    }

    Example get(int index) {
        return examples.get(index);
    }

    void shuffle(Random random) {
        Collections.shuffle(examples, random);
    }

    double mean(int input) {
        return (double) sums[input] / size();
    }

    double spread(int input) {
        return Math.sqrt((double) squares[input] / size() - mean(input) * mean(input) + ADDED_VARIANCE);
    }
}
