package org.kibitz.rating;

import java.util.List;
import org.kibitz.events.Ratings.Range;

/**
 * How far the 80% interval reaches on either side of an estimate.
 *
 * @param knots the reach with clocks and engine at some plies, in rising order; it is linear between them
 * @param withoutClocks the factor where no move has a think time
 * @param withoutEngine the factor where the engine judged no move
 */
public record Interval(List<Knot> knots, double withoutClocks, double withoutEngine) {
    public record Knot(int ply, double reach) {}

    public Interval {
        if (knots == null || knots.isEmpty() || withoutClocks < 1 || withoutEngine < 1) {
            throw new IllegalArgumentException("an interval needs knots, and factors of at least 1");
        }
        knots = List.copyOf(knots);
    }

    /** By how much what is missing from the evidence widens the interval. */
    public double widening(Evidence evidence) {
        return (1 + (withoutClocks - 1) * evidence.untimedShare())
                * (1 + (withoutEngine - 1) * evidence.unjudgedShare());
    }

    Range around(double elo, Evidence evidence) {
        return Range.around(elo, reachAt(evidence.plies()) * widening(evidence));
    }

    double reachAt(int ply) {
        Knot below = knots.get(0);
        for (Knot above : knots) {
            if (ply > below.ply() && ply < above.ply()) {
                return below.reach()
                        + (above.reach() - below.reach()) * (ply - below.ply()) / (above.ply() - below.ply());
            }
            below = above.ply() <= ply ? above : below;
        }
        return below.reach();
    }
}
