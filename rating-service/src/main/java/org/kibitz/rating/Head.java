package org.kibitz.rating;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.kibitz.events.Ratings;
import org.kibitz.events.Side;

/**
 * Turns the evidence into a rating on one scale.
 *
 * @param weights in rating points; a term that is left out does not count
 */
public record Head(Map<Term, Double> weights, Interval interval) {
    public Head {
        if (weights == null || weights.isEmpty() || interval == null) {
            throw new IllegalArgumentException("an estimate needs weights and an interval");
        }
        weights = Collections.unmodifiableMap(new EnumMap<>(weights));
    }

    /** @param terms as {@link Term#all} gives them */
    public double elo(double[] terms) {
        double sum = 0;
        for (Map.Entry<Term, Double> weight : weights.entrySet()) {
            sum += weight.getValue() * terms[weight.getKey().ordinal()];
        }
        return sum;
    }

    /** With no smoothing. */
    public Ratings.Range estimate(Evidence evidence, Side side) {
        return interval.around(elo(Term.all(evidence, side)), evidence);
    }
}
