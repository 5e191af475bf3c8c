package org.kibitz.training.classifier;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.kibitz.models.classifier.Encoder;
import org.kibitz.models.classifier.Outputs;
import org.kibitz.models.classifier.ScoreClasses;

/** Reusable buffers for one step's standardised inputs and its targets. */
final class Batch {
    static final int SIZE = 512;

    /** Binomial weights that blur a score, so that a near miss costs less than a far one. */
    private static final float[] BLUR = {1 / 16f, 4 / 16f, 6 / 16f, 4 / 16f, 1 / 16f};

    private final Examples examples;
    private final float[] zeros = new float[Examples.WIDTH];
    private final float[] scales = new float[Examples.WIDTH];
    private final float[][] targetsByCp = new float[2 * Outputs.MAX_CP + 1][];
    private final ByteBuffer inputs;
    private final ByteBuffer targets;

    Batch(Examples examples) {
        this.examples = examples;
        for (int i = 0; i < Examples.WIDTH; i++) {
            scales[i] = (float) (1 / examples.spread(i));
            zeros[i] = (float) (-examples.mean(i) / examples.spread(i));
        }
        for (int i = 0; i < targetsByCp.length; i++) {
            targetsByCp[i] = target(i - Outputs.MAX_CP);
        }
        inputs = ByteBuffer.allocateDirect(SIZE * Examples.WIDTH * Float.BYTES).order(ByteOrder.nativeOrder());
        targets = ByteBuffer.allocateDirect(SIZE * Outputs.COUNT * Float.BYTES).order(ByteOrder.nativeOrder());
    }

    private static float[] target(int cp) {
        float[] target = new float[Outputs.COUNT];
        int step = 15 + Math.abs(cp) / 12;
        for (int i = 0; i < BLUR.length; i++) {
            target[ScoreClasses.FINE.classOf(cp + (i - BLUR.length / 2) * step)] += BLUR[i];
        }
        target[Outputs.CLASSES] = (float) Outputs.winChance(cp);
        return target;
    }

    /** Takes the examples from {@code first} on, wrapping round at the end. */
    void fill(int first) {
        FloatBuffer inputRows = inputs.clear().asFloatBuffer();
        FloatBuffer targetRows = targets.clear().asFloatBuffer();
        float[] row = new float[Examples.WIDTH];
        for (int i = 0; i < SIZE; i++) {
            Examples.Example example = examples.get((first + i) % examples.size());
            System.arraycopy(zeros, 0, row, 0, row.length);
            for (char entry : example.inputs()) {
                row[Encoder.index(entry)] += Encoder.value(entry) * scales[Encoder.index(entry)];
            }
            inputRows.put(row);
            targetRows.put(targetsByCp[example.cp() + Outputs.MAX_CP]);
        }
    }

    NDArray inputs(NDManager manager) {
        return manager.create(inputs, new Shape(SIZE, Examples.WIDTH), DataType.FLOAT32);
    }

    NDArray targets(NDManager manager) {
        return manager.create(targets, new Shape(SIZE, Outputs.COUNT), DataType.FLOAT32);
    }
}
