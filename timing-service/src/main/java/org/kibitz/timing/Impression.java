package org.kibitz.timing;

import org.kibitz.timing.instinct.Glance;

/** What is remembered of a {@link Glance}. */
record Impression(float entropy, float favouriteChance, float logTotal) {
    /** Keeps every move's weight in both paces above zero. */
    private static final double LEAST = 0.01;

    static Impression of(Glance glance) {
        return new Impression((float) glance.entropy(), (float) glance.favouriteChance(), (float) glance.logTotal());
    }

    double hardness() {
        return LEAST + (1.0 - favouriteChance) * (1.0 - favouriteChance);
    }

    double ease() {
        return LEAST + (double) favouriteChance * favouriteChance;
    }
}
