package org.kibitz.training.rating;

import java.util.List;
import org.kibitz.rating.Evidence;
import org.kibitz.training.boost.Boosting;

/**
 * The squared error of the pooled score after every ply. A forest that fitted each move to the rating by itself would
 * count a habit that shows in every move over and over, and slight the rare moves that tell something new.
 *
 * @param lessons whose rows are the samples, in order
 * @param centre the rating that a score of zero stands for
 */
record PooledLoss(List<Lesson> lessons, double centre) implements Boosting.Loss {
    @Override
    public void derive(double[] scores, float[] gradients, float[] hessians) {
        int start = 0;
        for (Lesson lesson : lessons) {
            int plies = lesson.rows().size();
            double sum = 0;
            for (int i = 0; i < plies; i++) {
                sum += scores[start + i];
            }
            double gradient = 0;
            double hessian = 0;
            for (int ply = plies; ply >= 1; ply--) {
                double share = 1.0 / (ply + Evidence.PRIOR_PLIES);
                // The last estimate stays on screen, so it counts for as many plies again.
                double weight = lesson.weight() * (ply == plies ? 1 + plies : 1) * 30 / plies;
                gradient += weight * share * (centre + sum * share - lesson.meanRating());
                // As if all of a game's moves shared a leaf: the worst case, so that no step overshoots.
                hessian += weight * share * share * ply;
                gradients[start + ply - 1] = (float) gradient;
                hessians[start + ply - 1] = (float) hessian;
                sum -= scores[start + ply - 1];
            }
            start += plies;
        }
    }
}
