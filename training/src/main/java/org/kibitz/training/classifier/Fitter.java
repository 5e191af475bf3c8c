package org.kibitz.training.classifier;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.nn.Activation;
import java.util.List;
import java.util.Random;
import org.kibitz.models.classifier.Outputs;
import org.kibitz.models.classifier.PositionClassifier;
import org.kibitz.models.network.Weights;
import org.kibitz.training.network.Trainer;

/** Fits the classifier's network. */
final class Fitter {
    static final List<Integer> WIDTHS = List.of(Examples.WIDTH, 256, 48, Outputs.COUNT);

    private static final float PEAK_RATE = 0.002f;
    private static final float WEIGHT_DECAY = 0.1f;
    private static final float WIN_LOSS_WEIGHT = 2;

    private Fitter() {}

    static int steps(Examples examples, int epochs) {
        return epochs * Math.max(1, examples.size() / Batch.SIZE);
    }

    static Weights fit(Examples examples, int epochs, long seed, Runnable afterStep) {
        try (Trainer trainer = new Trainer(new Weights(), seed, WEIGHT_DECAY)) {
            var network = trainer.network(
                    PositionClassifier.NAME,
                    WIDTHS.stream().mapToInt(width -> width).toArray());
            Random random = new Random(seed);
            Batch batch = new Batch(examples);
            int perEpoch = steps(examples, 1);
            for (int step = 0; step < epochs * perEpoch; step++) {
                if (step % perEpoch == 0) {
                    examples.shuffle(random);
                }
                batch.fill(step % perEpoch * Batch.SIZE);
                trainer.step(
                        PEAK_RATE * Trainer.schedule((step + 0.5) / (epochs * perEpoch)),
                        scratch -> loss(network.apply(batch.inputs(scratch)), batch.targets(scratch)));
                afterStep.run();
            }
            return forPlainInputs(trainer.weights(), examples).rounded(PositionClassifier.BITS);
        }
    }

    /** Cross-entropy of the classes plus that of the win chance. */
    private static NDArray loss(NDArray outputs, NDArray targets) {
        long[] cut = {Outputs.CLASSES};
        NDList logits = outputs.split(cut, 1);
        NDList wanted = targets.split(cut, 1);
        NDArray classes = logits.get(0).logSoftmax(1).mul(wanted.get(0)).sum();
        NDArray win = Activation.softPlus(logits.get(1))
                .sub(logits.get(1).mul(wanted.get(1)))
                .sum();
        return win.mul(WIN_LOSS_WEIGHT).sub(classes);
    }

    /** The first layer absorbs the standardisation, so that the served network reads plain inputs. */
    private static Weights forPlainInputs(Weights weights, Examples examples) {
        float[][] first = weights.get(PositionClassifier.NAME + ".0.weight");
        float[] bias = weights.get(PositionClassifier.NAME + ".0.bias")[0];
        for (int input = 0; input < first.length; input++) {
            for (int i = 0; i < bias.length; i++) {
                first[input][i] /= (float) examples.spread(input);
                bias[i] -= (float) (first[input][i] * examples.mean(input));
            }
        }
        return weights;
    }
}
