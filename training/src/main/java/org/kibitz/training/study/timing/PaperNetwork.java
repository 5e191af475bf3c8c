package org.kibitz.training.study.timing;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.kibitz.training.boost.Sample;
import org.kibitz.training.boost.Stats;

/** One colour's network: dense layers with ReLU, fitted to seconds by squared error with Adam. */
final class PaperNetwork {
    private static final int BATCH = 1024;
    private static final float RATE = 0.002f;

    private final NDManager manager;
    private final int[] inputs;
    private final double[] means;
    private final double[] spreads;
    private final double meanSeconds;

    /** Each layer's weights, then its biases. */
    private final List<NDArray> parameters = new ArrayList<>();

    /** Trains it. Its arrays live as long as the manager. */
    PaperNetwork(NDManager manager, Design design, List<Sample> samples, int epochs, long seed) {
        this.manager = manager;
        inputs = Arrays.stream(PaperInput.values())
                .filter(input -> input != design.without())
                .mapToInt(PaperInput::ordinal)
                .toArray();
        means = new double[inputs.length];
        spreads = new double[inputs.length];
        for (int i = 0; i < inputs.length; i++) {
            int input = inputs[i];
            double mean = Stats.mean(samples, each -> each.row()[input]);
            means[i] = mean;
            spreads[i] = Math.max(1, Math.sqrt(Stats.mean(samples, each -> Math.pow(each.row()[input] - mean, 2))));
        }
        meanSeconds = Math.max(0.1, Stats.mean(samples, Sample::label));
        Random random = new Random(seed);
        List<Integer> widths = design.widths();
        for (int i = 1; i < widths.size(); i++) {
            float[] weights = new float[widths.get(i - 1) * widths.get(i)];
            for (int j = 0; j < weights.length; j++) {
                weights[j] = (float) (random.nextGaussian() / Math.sqrt(widths.get(i - 1)));
            }
            parameters.add(manager.create(weights, new Shape(widths.get(i), widths.get(i - 1))));
            parameters.add(manager.zeros(new Shape(widths.get(i))));
        }
        parameters.forEach(parameter -> parameter.setRequiresGradient(true));
        fit(new ArrayList<>(samples), epochs, random);
    }

    /** Never below zero. */
    double[] seconds(List<float[]> rows) {
        try (NDManager scratch = manager.newSubManager()) {
            float[] outputs = forward(scratch, rows).toFloatArray();
            return IntStream.range(0, outputs.length)
                    .mapToDouble(i -> Math.max(0, (1 + outputs[i]) * meanSeconds))
                    .toArray();
        }
    }

    private void fit(List<Sample> samples, int epochs, Random random) {
        int batches = Math.max(1, samples.size() / BATCH);
        float steps = (float) epochs * batches;
        Tracker rate = step -> RATE * Math.min(step / (0.1f * steps), 1 - (step - 1) / steps);
        Optimizer optimizer = Optimizer.adam().optLearningRateTracker(rate).build();
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(samples, random);
            for (int batch = 0; batch < batches; batch++) {
                learn(samples.subList(batch * BATCH, Math.min(samples.size(), (batch + 1) * BATCH)), optimizer);
            }
        }
    }

    private void learn(List<Sample> batch, Optimizer optimizer) {
        float[] wanted = new float[batch.size()];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = (float) (batch.get(i).label() / meanSeconds - 1);
        }
        try (NDManager scratch = manager.newSubManager()) {
            try (GradientCollector collector = manager.getEngine().newGradientCollector()) {
                NDArray outputs =
                        forward(scratch, batch.stream().map(Sample::row).toList());
                collector.backward(outputs.sub(scratch.create(wanted, outputs.getShape()))
                        .square()
                        .mean());
            }
            for (int i = 0; i < parameters.size(); i++) {
                try (NDArray gradient = parameters.get(i).getGradient()) {
                    optimizer.update(String.valueOf(i), parameters.get(i), gradient);
                }
            }
        }
    }

    private NDArray forward(NDManager scratch, List<float[]> rows) {
        float[] flat = new float[rows.size() * inputs.length];
        for (int at = 0; at < flat.length; at++) {
            int i = at % inputs.length;
            flat[at] = (float) ((rows.get(at / inputs.length)[inputs[i]] - means[i]) / spreads[i]);
        }
        NDArray values = scratch.create(flat, new Shape(rows.size(), inputs.length));
        for (int i = 0; i < parameters.size(); i += 2) {
            NDArray input = i == 0 ? values : Activation.relu(values);
            values = Linear.linear(input, parameters.get(i), parameters.get(i + 1))
                    .head();
        }
        return values;
    }
}
