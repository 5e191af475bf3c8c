package org.kibitz.training.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.kibitz.models.network.Network;
import org.kibitz.models.network.Weights;

/** Holds a model's parameters in DJL and fits them with AdamW. For one thread. */
public final class Trainer implements AutoCloseable {
    /** An embedding's rate against that of the other layers, since Adagrad's steps shrink as Adam's do not. */
    private static final float EMBEDDING_RATE = 30;

    private static final double EMBEDDING_SPREAD = 0.03;
    private static final String SQUARES = ".squares";

    private final NDManager manager = Djl.newManager();
    private final Map<String, NDArray> parameters = new LinkedHashMap<>();
    private final Map<String, Embedding> embeddings = new LinkedHashMap<>();
    private final Weights start;
    private final Random random;
    private final Optimizer optimizer;
    private float rate;

    /** @param start a {@link #checkpoint} or {@link #weights} to go on from; what it lacks starts at random */
    public Trainer(Weights start, long seed, float weightDecay) {
        this.start = start;
        random = new Random(seed);
        optimizer = Optimizer.adamW()
                .optLearningRateTracker((name, step) -> rate)
                .optWeightDecays(weightDecay)
                .build();
        Djl.limitThisThread();
    }

    /** The usual schedule's share of the peak rate: up over the first 2% of the work, then down to nothing. */
    public static float schedule(double progress) {
        return (float) Math.max(0.002, Math.min(progress / 0.02, 1 - progress));
    }

    /** Declares the layers that {@link Network#of} reads under this name. The widths start with that of the input. */
    public UnaryOperator<NDArray> network(String name, int... widths) {
        List<NDArray> layers = new ArrayList<>();
        for (int i = 1; i < widths.length; i++) {
            String layer = name + "." + (i - 1);
            layers.add(parameter(layer + ".weight", widths[i - 1], widths[i], 1 / Math.sqrt(widths[i - 1])));
            layers.add(parameter(layer + ".bias", 1, widths[i], 0));
        }
        return input -> {
            NDArray values = input;
            for (int i = 0; i < layers.size(); i += 2) {
                values = Linear.linear(i == 0 ? values : Activation.relu(values), layers.get(i), layers.get(i + 1))
                        .head();
            }
            return values;
        };
    }

    public Embedding embedding(String name, int rows, int width) {
        Embedding embedding =
                new Embedding(initial(name, rows, width, EMBEDDING_SPREAD), initial(name + SQUARES, 1, rows, 0)[0]);
        embeddings.put(name, embedding);
        return embedding;
    }

    /**
     * One step down the gradient.
     *
     * @param loss summed over the batch, not averaged; it makes its arrays with the manager that it is given
     * @return the loss
     */
    public float step(float learningRate, Function<NDManager, NDArray> loss) {
        rate = learningRate;
        try (NDManager scratch = manager.newSubManager()) {
            float value;
            try (GradientCollector collector = manager.getEngine().newGradientCollector()) {
                NDArray sum = loss.apply(scratch);
                value = sum.getFloat();
                collector.backward(sum);
            }
            if (!Float.isFinite(value)) {
                throw new IllegalStateException("Training has diverged. Try another --seed.");
            }
            parameters.forEach((name, parameter) -> {
                try (NDArray gradient = parameter.getGradient()) {
                    optimizer.update(name, parameter, gradient);
                }
            });
            embeddings.values().forEach(embedding -> embedding.update(EMBEDDING_RATE * rate));
            return value;
        }
    }

    /** Takes this many steps on the {@link #schedule}, each on examples drawn at random. */
    public <T> void fit(
            List<T> examples, int batchSize, int steps, float peakRate, BiFunction<NDManager, List<T>, NDArray> loss) {
        for (int step = 0; step < steps; step++) {
            List<T> batch = random.ints(batchSize, 0, examples.size())
                    .mapToObj(examples::get)
                    .toList();
            step(peakRate * schedule((step + 0.5) / steps), scratch -> loss.apply(scratch, batch));
        }
    }

    /** What a service needs. */
    public Weights weights() {
        Weights weights = new Weights();
        parameters.forEach((name, parameter) -> {
            float[] flat = parameter.toFloatArray();
            int columns = (int) parameter.getShape().get(0);
            float[][] matrix = new float[flat.length / columns][columns];
            for (int i = 0; i < flat.length; i++) {
                matrix[i % matrix.length][i / matrix.length] = flat[i];
            }
            weights.put(name, matrix);
        });
        embeddings.forEach((name, embedding) -> weights.put(name, embedding.rows));
        return weights;
    }

    /** What a later run needs to go on. DJL does not give out Adam's moments, which a few steps make anew. */
    public Weights checkpoint() {
        Weights weights = weights();
        embeddings.forEach((name, embedding) -> weights.put(name + SQUARES, new float[][] {embedding.squares}));
        return weights;
    }

    @Override
    public void close() {
        manager.close();
    }

    /** PyTorch wants a row for each output, where the file has one for each input. */
    private NDArray parameter(String name, int inputs, int outputs, double spread) {
        float[][] matrix = initial(name, inputs, outputs, spread);
        float[] flat = new float[inputs * outputs];
        for (int i = 0; i < flat.length; i++) {
            flat[i] = matrix[i % inputs][i / inputs];
        }
        NDArray parameter =
                manager.create(flat, name.endsWith(".bias") ? new Shape(outputs) : new Shape(outputs, inputs));
        parameter.setRequiresGradient(true);
        parameters.put(name, parameter);
        return parameter;
    }

    private float[][] initial(String name, int rows, int columns, double spread) {
        if (start.has(name)) {
            return start.get(name, rows);
        }
        float[][] matrix = new float[rows][columns];
        for (float[] row : matrix) {
            for (int i = 0; spread > 0 && i < columns; i++) {
                row[i] = (float) (spread * random.nextGaussian());
            }
        }
        return matrix;
    }
}
