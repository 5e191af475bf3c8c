package org.kibitz.tournament;

/** Rounding, which also keeps sums of fractions that should be equal from differing in their last bits. */
final class Numbers {
    private Numbers() {}

    static double round(double value, int decimals) {
        double scale = Math.pow(10, decimals);
        return Math.round(value * scale) / scale;
    }

    static double points(double sum) {
        return Math.round(sum * 1e6) / 1e6;
    }

    /** A chance of something that is possible but not certain, so never 0 or 1. */
    static double uncertain(double chance) {
        return Math.max(1e-6, Math.min(1 - 1e-6, round(chance, 6)));
    }
}
