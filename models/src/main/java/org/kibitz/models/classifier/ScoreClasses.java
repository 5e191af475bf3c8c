package org.kibitz.models.classifier;

/** A division of scores into classes, the same for both sides. A score on a cut belongs to the more level class. */
public enum ScoreClasses {
    THREE,
    FIVE,
    ELEVEN,
    /** Every cut of the others. The network gives a chance for each of these classes. */
    FINE;

    private static final int[][] CUTS = {{150}, {150, 450}, {50, 150, 350, 550, 750}, {50, 150, 350, 450, 550, 750}};

    public int classes() {
        return 2 * CUTS[ordinal()].length + 1;
    }

    public int classOf(int cp) {
        int steps = 0;
        for (int cut : CUTS[ordinal()]) {
            steps += cp > cut ? 1 : cp < -cut ? -1 : 0;
        }
        return classes() / 2 + steps;
    }

    /** The class with the greatest sum of the weights given to the {@link #FINE} classes. */
    int likeliest(double[] fineWeights) {
        int[] fineCuts = CUTS[FINE.ordinal()];
        double[] sums = new double[classes()];
        for (int fine = 0; fine < fineWeights.length; fine++) {
            int steps = fine - fineCuts.length;
            int cpInside = steps == 0 ? 0 : Integer.signum(steps) * (fineCuts[Math.abs(steps) - 1] + 1);
            sums[classOf(cpInside)] += fineWeights[fine];
        }
        int best = 0;
        for (int i = 1; i < sums.length; i++) {
            best = sums[i] > sums[best] ? i : best;
        }
        return best;
    }
}
