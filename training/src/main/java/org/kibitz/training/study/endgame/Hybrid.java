package org.kibitz.training.study.endgame;

/**
 * The paper's training: back-propagation until it stalls, then random jumps in a shrinking range until one lowers the
 * error, and so on. A jump counts as an iteration, so that both methods get the same number of passes over the pairs.
 */
final class Hybrid {
    private static final int WINDOW = 250;
    /** A window that leaves more than this share of the error has stalled. */
    private static final double STALLED = 0.995;

    private static final double FIRST_RANGE = 0.5;
    private static final double SHRINK = 0.9;
    private static final int JUMPS = 60;

    /** Weights, and the error at them. */
    interface Landscape {
        void descend();

        double error();

        /** Moves each weight at random by up to {@code range}, and stays there if the error is below {@code toBeat}. */
        boolean jump(double range, double toBeat);
    }

    /** How many searches were made, and how many found a lower error. */
    record Searches(int made, int found) {}

    private Hybrid() {}

    static Searches train(Landscape weights, int iterations) {
        int made = 0;
        int found = 0;
        int left = iterations;
        double error = weights.error();
        while (left > 0) {
            double before = error;
            for (int i = 0; i < WINDOW && left > 0; i++, left--) {
                weights.descend();
            }
            error = weights.error();
            if (error > STALLED * before && left > 0) {
                made++;
                boolean lower = false;
                for (int jump = 0; jump < JUMPS && left > 0 && !lower; jump++, left--) {
                    lower = weights.jump(FIRST_RANGE * Math.pow(SHRINK, jump), error);
                }
                found += lower ? 1 : 0;
                error = weights.error();
            }
        }
        return new Searches(made, found);
    }
}
