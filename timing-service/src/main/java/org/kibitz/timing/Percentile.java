package org.kibitz.timing;

import org.kibitz.events.Timing.ThinkTime;

/** Places a think time in the distribution that was predicted for it. */
final class Percentile {
    /** Keeps quantiles that the clock pressed together from dividing by zero. */
    private static final double NARROWEST = 0.01;

    private Percentile() {}

    /** From 0 to 100, to one decimal, on a logistic curve over levels that passes through p10, p50 and p90. */
    static double of(long spentMs, ThinkTime predicted, Budget budget) {
        double median = budget.level(predicted.p50Ms());
        double distance = budget.level(spentMs) - median;
        double reach = Math.abs(budget.level(distance < 0 ? predicted.p10Ms() : predicted.p90Ms()) - median);
        return Math.round(1000 / (1 + StrictMath.pow(9, -distance / Math.max(NARROWEST, reach)))) / 10.0;
    }
}
