package org.kibitz.training.study.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.kibitz.training.boost.Stats;

/** The paper's network: three inputs, three hidden neurons and one output, all sigmoid, trained by the delta rule. */
final class Perceptron {
    /** The rating that an output of 1 stands for. */
    static final int SCALE = 5000;

    private static final int SIZE = 3;
    private static final double RATE = 0.1;
    private static final int MOST_EPOCHS = 2_000;

    /** The paper stops when the error rises. One noisy epoch is not taken for that. */
    private static final int PATIENCE = 50;

    /** A row for each hidden neuron and one for the output. The last weight of a row is its bias. */
    private final double[][] weights;

    /** A game and its player's rating. */
    record Example(Coefficients coefficients, int rating) {}

    private Perceptron(double[][] weights) {
        this.weights = Arrays.stream(weights).map(double[]::clone).toArray(double[][]::new);
    }

    /** Gives the weights of the epoch with the least error on {@code validation}. */
    static Perceptron train(List<Example> training, List<Example> validation, Random random) {
        Perceptron network = new Perceptron(
                Stream.generate(() -> random.doubles(SIZE + 1, -0.5, 0.5).toArray())
                        .limit(SIZE + 1)
                        .toArray(double[][]::new));
        Perceptron best = new Perceptron(network.weights);
        double least = best.error(validation);
        List<Example> order = new ArrayList<>(training);
        int stale = 0;
        for (int epoch = 0; epoch < MOST_EPOCHS && stale < PATIENCE; epoch++) {
            Collections.shuffle(order, random);
            order.forEach(network::learn);
            double error = network.error(validation);
            stale++;
            if (error < least) {
                least = error;
                best = new Perceptron(network.weights);
                stale = 0;
            }
        }
        return best;
    }

    static double sigmoid(double sum) {
        return 1 / (1 + Math.exp(-sum));
    }

    double rating(Coefficients coefficients) {
        return SCALE * fire(weights[SIZE], hidden(coefficients.inputs()));
    }

    double error(List<Example> examples) {
        return Stats.mean(examples, example -> Math.abs(rating(example.coefficients()) - example.rating()));
    }

    private void learn(Example example) {
        double[] inputs = example.coefficients().inputs();
        double[] hidden = hidden(inputs);
        double delta = (double) example.rating() / SCALE - fire(weights[SIZE], hidden);
        for (int i = 0; i < SIZE; i++) {
            adjust(weights[i], inputs, delta * weights[SIZE][i] * hidden[i] * (1 - hidden[i]));
        }
        adjust(weights[SIZE], hidden, delta);
    }

    private double[] hidden(double[] inputs) {
        return new double[] {fire(weights[0], inputs), fire(weights[1], inputs), fire(weights[2], inputs)};
    }

    private static double fire(double[] neuron, double[] inputs) {
        return sigmoid(neuron[0] * inputs[0] + neuron[1] * inputs[1] + neuron[2] * inputs[2] + neuron[SIZE]);
    }

    private static void adjust(double[] neuron, double[] inputs, double delta) {
        for (int i = 0; i <= SIZE; i++) {
            neuron[i] += RATE * delta * (i < SIZE ? inputs[i] : 1);
        }
    }
}
