package org.kibitz.timing;

import org.kibitz.models.trees.inputs.Tempo;

/**
 * The time that the side to move has. The model predicts relative to it, so one model serves every time control.
 *
 * @param moveMs an even share of the clock, plus the increment, plus a second that keeps a scramble in proportion
 */
public record Budget(long clockMs, double moveMs, Tempo tempo) {
    /** Keeps an instant move's level finite. */
    private static final double FLOOR = 0.1;

    static Budget of(long clockMs, long incrementMs, double expectedPlies, double gameSeconds) {
        return new Budget(clockMs, clockMs / (expectedPlies / 2) + incrementMs + 1000, Tempo.of(gameSeconds));
    }

    /** A think time on the model's scale: the logarithm of its share of the budget. */
    public double level(double thinkMs) {
        return StrictMath.log(thinkMs / moveMs + FLOOR);
    }

    public double level(long thinkMs) {
        return level((double) thinkMs);
    }

    /** The think time at a level, held between zero and the clock. */
    long thinkMs(double level) {
        return Math.max(0, Math.min(clockMs, Math.round((StrictMath.exp(level) - FLOOR) * moveMs)));
    }
}
