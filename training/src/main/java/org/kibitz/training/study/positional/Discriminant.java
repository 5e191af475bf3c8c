package org.kibitz.training.study.positional;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.tribuo.math.la.DenseMatrix;
import org.tribuo.math.la.DenseVector;

/** Linear discriminant analysis of two classes, which Tribuo lacks: two Gaussians with one covariance. */
final class Discriminant implements Predicate<double[]> {
    /** Keeps the covariance invertible where one count follows from others. */
    private static final double RIDGE = 1e-6;

    private final DenseVector weights;
    private final double threshold;

    Discriminant(List<double[]> rows, List<Boolean> truths) {
        int width = rows.get(0).length;
        int[] counts = {Collections.frequency(truths, false), Collections.frequency(truths, true)};
        double[][] means = new double[2][width];
        for (int i = 0; i < rows.size(); i++) {
            int kind = truths.get(i) ? 1 : 0;
            for (int j = 0; j < width; j++) {
                means[kind][j] += rows.get(i)[j] / counts[kind];
            }
        }
        double[][] covariance = new double[width][width];
        for (int i = 0; i < rows.size(); i++) {
            double[] row = rows.get(i);
            double[] mean = means[truths.get(i) ? 1 : 0];
            for (int j = 0; j < width; j++) {
                for (int k = 0; k < width; k++) {
                    covariance[j][k] += ((row[j] - mean[j]) * (row[k] - mean[k]) + (j == k ? RIDGE : 0)) / rows.size();
                }
            }
        }
        DenseVector no = DenseVector.createDenseVector(means[0]);
        DenseVector yes = DenseVector.createDenseVector(means[1]);
        weights = DenseMatrix.createDenseMatrix(covariance)
                .choleskyFactorization()
                .orElseThrow()
                .solve(yes.subtract(no));
        threshold = weights.dot(yes.add(no)) / 2 - Math.log((double) counts[1] / counts[0]);
    }

    @Override
    public boolean test(double[] row) {
        return weights.dot(DenseVector.createDenseVector(row)) >= threshold;
    }
}
