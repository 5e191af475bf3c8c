package org.kibitz.training.rating;

import java.util.function.IntPredicate;
import org.kibitz.rating.move.Network;

/**
 * The error of the pooled score after every ply. A network that fitted each move to the rating by itself would count a
 * habit that shows in every move over and over, and slight the rare moves that tell something new.
 */
final class PooledLoss {
    /** Errors grow as squares below this many units, and in proportion above it. */
    private static final double BEND = 0.5;

    private static final int EARLY = 20;

    private PooledLoss() {}

    /**
     * Adds the loss's derivative by each output to {@code slopes}, and gives the loss.
     *
     * @param counted which moves are pooled
     * @param value the output that holds a move's value; the next holds its weight
     * @param prior the weight of the belief that the player is average
     */
    static double add(
            float[][] outputs,
            float[][] slopes,
            IntPredicate counted,
            int value,
            double prior,
            double target,
            double share) {
        int plies = outputs.length;
        double[] byValue = new double[plies];
        double[] byWeight = new double[plies];
        double values = 0;
        double weights = prior;
        double loss = 0;
        for (int i = 0; i < plies; i++) {
            if (counted.test(i)) {
                values += outputs[i][value];
                weights += Network.weight(outputs[i][value + 1]);
            }
            // The last estimate stays on screen, so it counts for as much as all before it.
            double stress = share * (1.0 / plies + (i == plies - 1 ? 1 : 0) + (i == EARLY - 1 ? 0.4 : 0));
            double error = values / weights - target;
            double length = Math.sqrt(error * error + BEND * BEND);
            loss += stress * length;
            byValue[i] = stress * error / length / weights;
            byWeight[i] = -byValue[i] * values / weights;
        }
        double laterByValue = 0;
        double laterByWeight = 0;
        for (int i = plies - 1; i >= 0; i--) {
            laterByValue += byValue[i];
            laterByWeight += byWeight[i];
            if (counted.test(i)) {
                double spread = 1 + Math.abs(outputs[i][value + 1]);
                slopes[i][value] += (float) laterByValue;
                slopes[i][value + 1] += (float) (laterByWeight / (spread * spread));
            }
        }
        return loss;
    }
}
