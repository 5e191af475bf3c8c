package org.kibitz.training.study.endgame;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;
import org.kibitz.training.endgame.Choices;

/** The paper's network of one hidden layer of sigmoids, with its training pairs. It lives as long as the manager. */
final class PaperNetwork implements Hybrid.Landscape {
    private static final float RATE = 5;
    private static final float MOMENTUM = 0.9f;
    private static final int BATCH = 8192;

    private final NDManager manager;
    private final Random random;
    private final int outputs;
    private final NDArray inputs;
    private final NDArray targets;
    /** The hidden layer's weights and biases, then the output layer's. */
    private final NDList weights = new NDList();

    private final NDList velocities = new NDList();

    PaperNetwork(NDManager manager, Ending ending, Map<EndgamePosition, Move> pairs, long seed) {
        this.manager = manager;
        random = new Random(seed);
        outputs = PaperCoding.outputs(ending);
        List<EndgamePosition> setups = List.copyOf(pairs.keySet());
        inputs = inputs(manager, setups);
        int[] moves = setups.stream()
                .mapToInt(setup -> PaperCoding.output(setup, Objects.requireNonNull(pairs.get(setup))))
                .toArray();
        targets = bits(manager, moves, outputs);
        int hidden = PaperCoding.hidden(ending);
        for (Shape shape : List.of(
                new Shape(hidden, PaperCoding.INPUTS),
                new Shape(hidden),
                new Shape(outputs, hidden),
                new Shape(outputs))) {
            weights.add(noise(manager, shape, 0.5));
            velocities.add(manager.zeros(shape));
        }
    }

    /** One pass over all the pairs, with momentum. The slopes are written out: autograd would double the time. */
    @Override
    public void descend() {
        try (NDManager scratch = manager.newSubManager()) {
            scratch.tempAttachAll(inputs, weights);
            NDArray hidden = layer(inputs, weights, 0);
            NDArray out = layer(hidden, weights, 2);
            NDArray outSlope = out.sub(targets).muli(out.sub(out.square())).muli(-RATE / inputs.size(0));
            NDArray hiddenSlope = outSlope.matMul(weights.get(2)).muli(hidden.sub(hidden.square()));
            int[] overPairs = {0};
            List<NDArray> steps = List.of(
                    hiddenSlope.transpose().matMul(inputs),
                    hiddenSlope.sum(overPairs),
                    outSlope.transpose().matMul(hidden),
                    outSlope.sum(overPairs));
            for (int i = 0; i < weights.size(); i++) {
                weights.get(i).addi(velocities.get(i).muli(MOMENTUM).addi(steps.get(i)));
            }
        }
    }

    /** The mean squared error of an output. */
    @Override
    public double error() {
        return error(weights);
    }

    @Override
    public boolean jump(double range, double toBeat) {
        try (NDManager scratch = manager.newSubManager()) {
            NDList tried = new NDList();
            weights.forEach(
                    array -> tried.add(noise(scratch, array.getShape(), range).addi(array)));
            if (error(tried) >= toBeat) {
                return false;
            }
            for (int i = 0; i < weights.size(); i++) {
                weights.get(i).muli(0).addi(tried.get(i));
                velocities.get(i).muli(0);
            }
            return true;
        }
    }

    /** Rounds each output to a bit, as the paper does. Bits that name no legal move are no choice. */
    Choices choose(List<EndgamePosition> setups) {
        Choices choices = new Choices();
        for (int start = 0; start < setups.size(); start += BATCH) {
            List<EndgamePosition> batch = setups.subList(start, Math.min(setups.size(), start + BATCH));
            try (NDManager scratch = manager.newSubManager()) {
                float[] out = layer(layer(inputs(scratch, batch), weights, 0), weights, 2)
                        .toFloatArray();
                for (int i = 0; i < batch.size(); i++) {
                    int bits = 0;
                    for (int bit = 0; bit < outputs; bit++) {
                        bits |= out[i * outputs + bit] > 0.5 ? 1 << bit : 0;
                    }
                    choices.put(batch.get(i), PaperCoding.move(batch.get(i), bits));
                }
            }
        }
        return choices;
    }

    private double error(NDList with) {
        try (NDManager scratch = manager.newSubManager()) {
            scratch.tempAttachAll(inputs);
            return layer(layer(inputs, with, 0), with, 2)
                    .subi(targets)
                    .square()
                    .mean()
                    .getFloat();
        }
    }

    private static NDArray layer(NDArray values, NDList with, int first) {
        return Activation.sigmoid(
                Linear.linear(values, with.get(first), with.get(first + 1)).head());
    }

    private NDArray noise(NDManager owner, Shape shape, double range) {
        float[] numbers = new float[(int) shape.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (float) (range * (2 * random.nextDouble() - 1));
        }
        return owner.create(numbers, shape);
    }

    private static NDArray inputs(NDManager owner, List<EndgamePosition> setups) {
        return bits(owner, setups.stream().mapToInt(PaperCoding::input).toArray(), PaperCoding.INPUTS);
    }

    private static NDArray bits(NDManager owner, int[] codes, int width) {
        float[] bits = new float[codes.length * width];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (codes[i / width] >> (i % width)) & 1;
        }
        return owner.create(bits, new Shape(codes.length, width));
    }
}
