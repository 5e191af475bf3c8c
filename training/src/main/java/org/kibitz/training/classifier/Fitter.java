package org.kibitz.training.classifier;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.kibitz.models.classifier.Layer;
import org.kibitz.models.classifier.Outputs;

/** Fits the network with AdamW. Its arrays live as long as the manager that it is given. */
final class Fitter {
    static final List<Integer> WIDTHS = List.of(Examples.WIDTH, 256, 48, Outputs.COUNT);

    private static final float PEAK_RATE = 0.002f;
    private static final float WEIGHT_DECAY = 0.1f;
    private static final float WARM_UP_SHARE = 0.03f;
    private static final float WIN_LOSS_WEIGHT = 2;

    private final NDManager manager;
    private final Examples examples;
    private final Random random;
    /** Each layer's weights, then its biases. */
    private final List<NDArray> parameters = new ArrayList<>();

    Fitter(NDManager manager, Examples examples, long seed) {
        this.manager = manager;
        this.examples = examples;
        random = new Random(seed);
        for (int i = 1; i < WIDTHS.size(); i++) {
            int inputs = WIDTHS.get(i - 1);
            int outputs = WIDTHS.get(i);
            float[] weights = new float[inputs * outputs];
            for (int j = 0; j < weights.length; j++) {
                weights[j] = (float) (random.nextGaussian() / Math.sqrt(inputs));
            }
            parameters.add(manager.create(weights, new Shape(outputs, inputs)));
            parameters.add(manager.zeros(new Shape(outputs)));
        }
        parameters.forEach(parameter -> parameter.setRequiresGradient(true));
    }

    int steps(int epochs) {
        return epochs * Math.max(1, examples.size() / Batch.SIZE);
    }

    List<Layer> fit(int epochs, Runnable afterStep) {
        float steps = steps(epochs);
        Tracker rate = step -> PEAK_RATE * Math.min(step / (WARM_UP_SHARE * steps), 1 - (step - 1) / steps);
        Optimizer optimizer = Optimizer.adamW()
                .optLearningRateTracker(rate)
                .optWeightDecays(WEIGHT_DECAY)
                .build();
        Batch batch = new Batch(examples, manager);
        for (int epoch = 0; epoch < epochs; epoch++) {
            examples.shuffle(random);
            for (int step = 0; step < steps(1); step++) {
                batch.fill(step * Batch.SIZE);
                learn(batch, optimizer);
                afterStep.run();
            }
        }
        return layers();
    }

    private void learn(Batch batch, Optimizer optimizer) {
        try (NDManager scratch = manager.newSubManager()) {
            try (GradientCollector collector = manager.getEngine().newGradientCollector()) {
                NDArray values = batch.inputs(scratch);
                for (int i = 0; i < parameters.size(); i += 2) {
                    NDArray input = i == 0 ? values : Activation.relu(values);
                    values = Linear.linear(input, parameters.get(i), parameters.get(i + 1))
                            .head();
                }
                collector.backward(loss(values, batch.targets(scratch)));
            }
            for (int i = 0; i < parameters.size(); i++) {
                try (NDArray gradient = parameters.get(i).getGradient()) {
                    optimizer.update(String.valueOf(i), parameters.get(i), gradient);
                }
            }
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
        return win.mul(WIN_LOSS_WEIGHT).sub(classes).div(Batch.SIZE);
    }

    /** The first layer absorbs the standardisation, so that the served network reads plain inputs. */
    private List<Layer> layers() {
        List<Layer> layers = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i += 2) {
            double[] weights = doubles(parameters.get(i));
            double[] biases = doubles(parameters.get(i + 1));
            for (int j = 0; i == 0 && j < weights.length; j++) {
                weights[j] /= examples.spread(j % Examples.WIDTH);
                biases[j / Examples.WIDTH] -= weights[j] * examples.mean(j % Examples.WIDTH);
            }
            layers.add(Layer.of(weights, biases));
        }
        return layers;
    }

    private static double[] doubles(NDArray array) {
        float[] floats = array.toFloatArray();
        double[] doubles = new double[floats.length];
        for (int i = 0; i < floats.length; i++) {
            doubles[i] = floats[i];
        }
        return doubles;
    }
}
