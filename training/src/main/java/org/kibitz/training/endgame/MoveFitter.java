package org.kibitz.training.endgame;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.Coding;
import org.kibitz.models.endgame.Setup;
import org.kibitz.models.endgame.Tables;
import org.kibitz.models.endgame.Weights;

/**
 * Fits a served network with AdamW. The loss is minus the log of the chance that it gives to all the best moves together,
 * so the network may settle on whichever of them is easiest to learn. Its arrays live as long as the manager.
 */
final class MoveFitter {
    private static final int BATCH = 256;
    private static final int WIDTH = Coding.INPUTS.size();
    private static final float PEAK_RATE = 0.006f;
    private static final float WEIGHT_DECAY = 0.05f;
    private static final float WARM_UP_SHARE = 0.03f;
    /** Added to an output, it leaves that move no chance. */
    private static final float NEVER = -1e4f;
    /** Added to the output of a move that changes the result, so that such a move must trail the best by more. */
    private static final float BLUNDER_MARGIN = 3;

    private final NDManager manager;
    private final Random random;
    private final List<Example> examples = new ArrayList<>();
    /** Each layer's weights, then its biases. */
    private final List<NDArray> parameters = new ArrayList<>();

    private final ByteBuffer inputs;
    private final ByteBuffer legal;
    private final ByteBuffer best;

    /** A position's inputs, and what to add to the outputs to leave only its legal moves or only its best. */
    private static final class Example {
        final float[] inputs = new float[WIDTH];
        final float[] legal = new float[Coding.OUTPUTS];
        final float[] best = new float[Coding.OUTPUTS];

        Example(Setup setup) {
            Arrays.stream(Coding.inputs(setup)).forEach(input -> inputs[input] = 1);
            Arrays.fill(legal, NEVER);
            Arrays.fill(best, NEVER);
            boolean drawn = Tables.plies(setup) == Tables.DRAW;
            for (Move move : setup.moves()) {
                boolean drawnAfter = Tables.plies(setup.after(move)) == Tables.DRAW;
                legal[Coding.output(setup, move)] = drawn == drawnAfter ? 0 : BLUNDER_MARGIN;
            }
            Tables.bestMoves(setup).forEach(move -> best[Coding.output(setup, move)] = 0);
        }
    }

    MoveFitter(NDManager manager, List<Setup> setups, List<Integer> hidden, long seed) {
        this.manager = manager;
        random = new Random(seed);
        setups.forEach(setup -> examples.add(new Example(setup)));
        inputs = manager.allocateDirect(BATCH * WIDTH * Float.BYTES);
        legal = manager.allocateDirect(BATCH * Coding.OUTPUTS * Float.BYTES);
        best = manager.allocateDirect(BATCH * Coding.OUTPUTS * Float.BYTES);
        int width = WIDTH;
        for (int outputs : hidden) {
            addLayer(width, outputs);
            width = outputs;
        }
        addLayer(width, Coding.OUTPUTS);
        parameters.forEach(parameter -> parameter.setRequiresGradient(true));
    }

    private void addLayer(int width, int outputs) {
        float[] weights = new float[width * outputs];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) (random.nextGaussian() * Math.sqrt(2.0 / width));
        }
        parameters.add(manager.create(weights, new Shape(outputs, width)));
        parameters.add(manager.zeros(new Shape(outputs)));
    }

    Weights fit(int steps) {
        Tracker rate = step -> PEAK_RATE * Math.min(step / (WARM_UP_SHARE * steps), 1 - (step - 1f) / steps);
        Optimizer optimizer = Optimizer.adamW()
                .optLearningRateTracker(rate)
                .optWeightDecays(WEIGHT_DECAY)
                .build();
        int perEpoch = examples.size() / BATCH;
        for (int step = 0; step < steps; step++) {
            if (step % perEpoch == 0) {
                Collections.shuffle(examples, random);
            }
            int start = step % perEpoch * BATCH;
            learn(examples.subList(start, start + BATCH), optimizer);
        }
        return Weights.of(parameters.stream().map(NDArray::toFloatArray).toList());
    }

    private void learn(List<Example> batch, Optimizer optimizer) {
        for (int i = 0; i < BATCH; i++) {
            inputs.clear().asFloatBuffer().put(i * WIDTH, batch.get(i).inputs);
            legal.clear().asFloatBuffer().put(i * Coding.OUTPUTS, batch.get(i).legal);
            best.clear().asFloatBuffer().put(i * Coding.OUTPUTS, batch.get(i).best);
        }
        try (NDManager scratch = manager.newSubManager()) {
            try (GradientCollector collector = manager.getEngine().newGradientCollector()) {
                NDArray values = scratch.create(inputs, new Shape(BATCH, WIDTH), DataType.FLOAT32);
                for (int i = 0; i < parameters.size(); i += 2) {
                    NDArray input = i == 0 ? values : Activation.relu(values);
                    values = Linear.linear(input, parameters.get(i), parameters.get(i + 1))
                            .head();
                }
                // The loss's gradient by the outputs is the difference of two softmaxes, which cannot overflow.
                NDArray outputs = values.stopGradient();
                NDArray slope = chances(outputs, legal, scratch).sub(chances(outputs, best, scratch));
                // Slopes too small for a normal float would slow every product behind them a hundredfold.
                slope = slope.add(1).sub(1);
                collector.backward(values.mul(slope).sum().div(BATCH));
            }
            for (int i = 0; i < parameters.size(); i++) {
                try (NDArray gradient = parameters.get(i).getGradient()) {
                    optimizer.update(String.valueOf(i), parameters.get(i), gradient);
                }
            }
        }
    }

    private static NDArray chances(NDArray outputs, ByteBuffer mask, NDManager scratch) {
        return scratch.create(mask, outputs.getShape(), DataType.FLOAT32)
                .add(outputs)
                .softmax(1);
    }
}
