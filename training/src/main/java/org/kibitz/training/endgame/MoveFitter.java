package org.kibitz.training.endgame;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.EndgameEncoder;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.MoveNetwork;
import org.kibitz.models.endgame.Tables;
import org.kibitz.models.network.Weights;
import org.kibitz.training.network.Tensors;
import org.kibitz.training.network.Trainer;

/**
 * Fits a served network with AdamW. The loss is minus the log of the chance that it gives to all the best moves together,
 * so the network may settle on whichever of them is easiest to learn.
 */
final class MoveFitter {
    private static final int BATCH = 256;
    private static final int WIDTH = EndgameEncoder.INPUTS.size();
    private static final float PEAK_RATE = 0.006f;
    private static final float WEIGHT_DECAY = 0.05f;
    /** Added to an output, it leaves that move no chance. */
    private static final float NEVER = -1e4f;
    /** Added to the output of a move that changes the result, so that such a move must trail the best by more. */
    private static final float BLUNDER_MARGIN = 3;

    private MoveFitter() {}

    /** A position's inputs, and what to add to the outputs to leave only its legal moves or only its best. */
    private static final class Example {
        final float[] inputs = new float[WIDTH];
        final float[] legal = new float[EndgameEncoder.OUTPUTS];
        final float[] best = new float[EndgameEncoder.OUTPUTS];

        Example(EndgamePosition setup) {
            Arrays.stream(EndgameEncoder.inputs(setup)).forEach(input -> inputs[input] = 1);
            Arrays.fill(legal, NEVER);
            Arrays.fill(best, NEVER);
            boolean drawn = Tables.plies(setup) == Tables.DRAW;
            for (Move move : setup.moves()) {
                boolean drawnAfter = Tables.plies(setup.after(move)) == Tables.DRAW;
                legal[EndgameEncoder.output(setup, move)] = drawn == drawnAfter ? 0 : BLUNDER_MARGIN;
            }
            Tables.bestMoves(setup).forEach(move -> best[EndgameEncoder.output(setup, move)] = 0);
        }
    }

    static Weights fit(String name, List<EndgamePosition> setups, List<Integer> hidden, int steps, long seed) {
        List<Example> examples =
                new ArrayList<>(setups.stream().map(Example::new).toList());
        int[] widths = Stream.of(List.of(WIDTH), hidden, List.of(EndgameEncoder.OUTPUTS))
                .flatMap(List::stream)
                .mapToInt(width -> width)
                .toArray();
        try (Trainer trainer = new Trainer(new Weights(), seed, WEIGHT_DECAY)) {
            UnaryOperator<NDArray> network = trainer.network(name, widths);
            Random random = new Random(seed);
            int perEpoch = examples.size() / BATCH;
            for (int step = 0; step < steps; step++) {
                int start = step % perEpoch * BATCH;
                if (start == 0) {
                    Collections.shuffle(examples, random);
                }
                List<Example> batch = examples.subList(start, start + BATCH);
                trainer.step(
                        PEAK_RATE * Trainer.schedule((step + 0.5) / steps), scratch -> loss(scratch, network, batch));
            }
            return trainer.weights().rounded(MoveNetwork.BITS);
        }
    }

    /** Not the loss itself, but a sum with the same gradient: the difference of two softmaxes, which cannot overflow. */
    private static NDArray loss(NDManager scratch, UnaryOperator<NDArray> network, List<Example> batch) {
        NDArray values = network.apply(Tensors.of(scratch, batch, example -> example.inputs));
        NDArray outputs = values.stopGradient();
        NDArray gradient = Tensors.of(scratch, batch, example -> example.legal)
                .add(outputs)
                .softmax(1)
                .sub(Tensors.of(scratch, batch, example -> example.best)
                        .add(outputs)
                        .softmax(1));
        // Gradients too small for a normal float would slow every product behind them a hundredfold.
        return values.mul(gradient.add(1).sub(1)).sum();
    }
}
