package org.kibitz.training.rating;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Weighted least squares, with each weight but the first pulled towards zero in proportion to its term's spread. */
public final class Ridge {
    private final double[][] products;
    private final double[] sums;
    private final int size;
    private double total;

    public Ridge(int size) {
        this.size = size;
        this.products = new double[size][size + 1];
        this.sums = new double[size];
    }

    public void add(double[] terms, double target, double weight) {
        total += weight;
        for (int i = 0; i < size; i++) {
            sums[i] += weight * terms[i];
            for (int j = 0; j < size; j++) {
                products[i][j] += weight * terms[i] * terms[j];
            }
            products[i][size] += weight * terms[i] * target;
        }
    }

    /** @param pull a share of each term's variance; a term that is always zero gets no weight */
    public double[] solve(double pull) {
        double[][] rows = Arrays.stream(products).map(double[]::clone).toArray(double[][]::new);
        for (int i = 0; i < size; i++) {
            double spread = total == 0 ? 0 : rows[i][i] - sums[i] * sums[i] / total;
            rows[i][i] += i == 0 ? 1e-9 : pull * spread + 1e-6 * (total + 1);
        }
        // The matrix is positive definite, so elimination needs no pivoting.
        for (int i = 0; i < size; i++) {
            for (int other = 0; other < size; other++) {
                double factor = other == i ? 0 : rows[other][i] / rows[i][i];
                for (int j = i; j <= size; j++) {
                    rows[other][j] -= factor * rows[i][j];
                }
            }
        }
        return IntStream.range(0, size)
                .mapToDouble(i -> rows[i][size] / rows[i][i])
                .toArray();
    }
}
