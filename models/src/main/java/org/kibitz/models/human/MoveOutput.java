package org.kibitz.models.human;

/**
 * What the network gives for each legal move. It is told neither level nor speed: a move's logit is a weighted sum of the
 * first five outputs, so one pass serves every level and speed.
 */
public enum MoveOutput {
    LOGIT,
    BY_LEVEL,
    BY_LEVEL_SQUARED,
    BY_HASTE,
    OVER_THE_BOARD,
    /** The logit of the chance that the move loses 10 points of win percent or more. */
    MISTAKE,
    MISTAKE_BY_LEVEL,
    /** Its mean over a player's moves is their level against the average, in {@link #LEVEL_UNIT}s. */
    STRENGTH_ONLINE,
    STRENGTH_OVER_THE_BOARD;

    public static final int COUNT = values().length;
    public static final double LEVEL_UNIT = 500;

    /** The range of levels that the training games cover. */
    public static final int LOWEST_LEVEL = 600;

    public static final int HIGHEST_LEVEL = 3100;

    private static final double MIDDLE_LEVEL = 2000;

    /** A level as the network's outputs are weighted by it. */
    public static double standardised(double level) {
        return (Math.max(LOWEST_LEVEL, Math.min(HIGHEST_LEVEL, level)) - MIDDLE_LEVEL) / LEVEL_UNIT;
    }

    /** The weights of the first outputs in a move's logit. */
    public static double[] logitWeights(double level, Conditions conditions) {
        double z = standardised(level);
        return new double[] {1, z / 2, (z * z - 1) / 8, conditions.haste() / 4, conditions.overTheBoard() ? 0.2 : -0.2};
    }
}
