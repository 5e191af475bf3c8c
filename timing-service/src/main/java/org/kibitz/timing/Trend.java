package org.kibitz.timing;

/** A weighted mean in which each value fades a little with every later one. */
record Trend(float sum, float weight) {
    static final Trend NONE = new Trend(0, 0);

    private static final double KEPT = 0.92;

    Trend after(double value, double itsWeight) {
        return new Trend((float) (KEPT * sum + itsWeight * value), (float) (KEPT * weight + itsWeight));
    }

    /** NaN before the first value. */
    double mean() {
        return (double) sum / weight;
    }
}
