package org.kibitz.training.rating;

import java.util.List;
import java.util.Random;
import org.kibitz.events.Side;
import org.kibitz.rating.Evidence;
import org.kibitz.rating.move.Clues;
import org.kibitz.rating.move.Coder;
import org.kibitz.rating.move.MoveInput;
import org.kibitz.rating.move.Network;

/**
 * One network in training. A row of its first layer is kept as the sum of its own part and its input's trend, so that
 * neighbouring ranges learn from each other's moves.
 */
final class Pupil {
    /** How much the other losses count, beside that of both players' pooled score. */
    private static final double OWN_SHARE = 0.25;

    private static final double RATING_SHARE = 0.5 / 64;
    private static final double LOSS_SHARE = 1.0 / 64;

    /** A row's own part learns slowly and decays fast, since it has few moves to learn from. */
    private static final double ROW_RATE = 0.3;

    private static final double ROW_DECAY = 2;
    private static final double DECAY = 0.05;

    /** The ratings that a score of zero stands for. */
    private static final int LICHESS_CENTRE = 1650;

    private static final int FIDE_CENTRE = 2300;

    private final Coder coder;
    private final Network network;
    private final Adam rows;
    private final Adam trends;
    private final Adam second;
    private final Adam third;

    Pupil(Coder coder, Random random) {
        this.coder = coder;
        this.network = new Network(coder.size());
        this.rows = new Adam(scattered(new float[coder.size()][Network.WIDE], 0.01, random));
        this.trends = new Adam(scattered(new float[MoveInput.values().length][Network.WIDE], 0.1, random));
        this.second = new Adam(scattered(network.layers().get(1), 0.17, random));
        this.third = new Adam(scattered(network.layers().get(2), 0.05, random));
        assemble();
    }

    Network network() {
        return network;
    }

    /** Takes one step down the loss of these games. */
    void learn(List<Lesson> batch, double rate) {
        batch.forEach(this::derive);
        for (MoveInput input : MoveInput.values()) {
            for (int range = 0; range < coder.ranges(input); range++) {
                Network.add(
                        trends.slopes[input.ordinal()], rows.slopes[coder.first(input) + range], place(input, range));
            }
        }
        rows.step(rate * ROW_RATE, ROW_DECAY);
        trends.step(rate, DECAY);
        second.step(rate, DECAY);
        third.step(rate, DECAY);
        assemble();
    }

    private void derive(Lesson lesson) {
        List<Clues> moves = lesson.moves();
        int plies = moves.size();
        float[][] wide = new float[plies][Network.WIDE];
        float[][] narrow = new float[plies][Network.NARROW];
        float[][] outputs = new float[plies][];
        for (int i = 0; i < plies; i++) {
            outputs[i] = network.score(moves.get(i).codes(), wide[i], narrow[i]);
        }
        float[][] slopes = slopes(lesson, outputs);
        for (int i = 0; i < plies; i++) {
            float[] byWide = back(second, wide[i], back(third, narrow[i], slopes[i]));
            for (short code : moves.get(i).codes()) {
                Network.add(rows.slopes[code], byWide, 1);
            }
        }
    }

    private float[][] slopes(Lesson lesson, float[][] outputs) {
        List<Clues> moves = lesson.moves();
        float[][] slopes = new float[moves.size()][Network.OUTPUTS];
        int value = (lesson.board() ? Network.Output.FIDE_VALUE : Network.Output.VALUE).ordinal();
        double centre = lesson.board() ? FIDE_CENTRE : LICHESS_CENTRE;
        double both = (lesson.game().meanRating() - centre) / Evidence.UNIT;
        PooledLoss.add(outputs, slopes, i -> true, value, 2 * Evidence.PRIOR_MOVES, both, 1);
        for (Side side : Side.values()) {
            double own = (lesson.game().rating(side) - centre) / Evidence.UNIT;
            PooledLoss.add(
                    outputs, slopes, i -> moves.get(i).side() == side, value, Evidence.PRIOR_MOVES, own, OWN_SHARE);
        }
        int rating = Network.Output.RATING.ordinal();
        int loss = Network.Output.LOSS.ordinal();
        for (int i = 0; i < moves.size() && !lesson.board(); i++) {
            slopes[i][rating] = (float) (RATING_SHARE * (outputs[i][rating] - both));
            if (!Float.isNaN(lesson.losses()[i])) {
                double target = Math.sqrt(Math.min(lesson.losses()[i], 40)) / 1.5 - 1;
                slopes[i][loss] = (float) (LOSS_SHARE * (outputs[i][loss] - target));
            }
        }
        return slopes;
    }

    /** Gathers a layer's derivatives, and gives those by its inputs. */
    private static float[] back(Adam layer, float[] inputs, float[] bySums) {
        float[] byInputs = new float[inputs.length];
        Network.add(layer.slopes[inputs.length], bySums, 1);
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] > 0) {
                Network.add(layer.slopes[i], bySums, inputs[i]);
                byInputs[i] = dot(layer.weights[i], bySums);
            }
        }
        return byInputs;
    }

    /** Of an even length. Two sums run side by side, since each addition waits for the one before. */
    private static float dot(float[] a, float[] b) {
        float even = 0;
        float odd = 0;
        for (int i = 0; i < a.length; i += 2) {
            even += a[i] * b[i];
            odd += a[i + 1] * b[i + 1];
        }
        return even + odd;
    }

    private void assemble() {
        float[][] first = network.layers().get(0);
        for (int code = 0; code < first.length; code++) {
            System.arraycopy(rows.weights[code], 0, first[code], 0, Network.WIDE);
        }
        for (MoveInput input : MoveInput.values()) {
            for (int range = 0; range < coder.ranges(input); range++) {
                Network.add(first[coder.first(input) + range], trends.weights[input.ordinal()], place(input, range));
            }
        }
    }

    /** Where a range stands among its input's, from -1.5 to 1.5. */
    private float place(MoveInput input, int range) {
        return 3 * (range + 0.5f) / coder.ranges(input) - 1.5f;
    }

    private static float[][] scattered(float[][] weights, double deviation, Random random) {
        for (float[] row : weights) {
            for (int i = 0; i < row.length; i++) {
                row[i] = (float) (deviation * random.nextGaussian());
            }
        }
        return weights;
    }
}
