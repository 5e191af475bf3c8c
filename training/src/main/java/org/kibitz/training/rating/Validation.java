package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.rating.Interval;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.boost.Books;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.boost.Weighted;

/** The held-out games, each rated by the parts of the model that never saw it. They set the interval. */
final class Validation {
    private static final int[] KNOTS = {1, 10, 20, 40, 70};
    private static final Interval UNSET = new Interval(List.of(new Interval.Knot(1, 0)), 1, 1);

    /** Less evidence never narrows the interval, whatever the noise of a small sample says. */
    private static final double LEAST_WIDENING = 1.01;

    private final List<Track> full = new ArrayList<>();
    private final List<Track> withoutEngine = new ArrayList<>();
    private final List<Track> withoutClocks = new ArrayList<>();

    /** @param judged the line with evals, if it was given any */
    record Case(Weighted game, Line judged) {}

    Validation(List<Case> cases, RatingFit fit, Books books) {
        if (cases.isEmpty()) {
            throw new IllegalArgumentException("There are too few games with clocks, sampled at random (Origin tag "
                    + "dump, or none), to calibrate the interval.");
        }
        for (Case each : cases) {
            Weighted game = each.game();
            RatingFold fold = new RatingFold(books.without(game.fold()), fit.without(Lesson.half(game), UNSET));
            full.addAll(Track.of(game.game(), each.judged(), fold));
            withoutEngine.addAll(Track.of(game.game(), game.game().line(), fold));
            withoutClocks.addAll(Track.of(game.game(), each.judged().withoutClocks(), fold));
        }
    }

    Interval interval() {
        List<Interval.Knot> knots = new ArrayList<>();
        double reach = Double.MAX_VALUE;
        for (int ply : KNOTS) {
            reach = Math.min(reach, Stats.quantile(full, track -> track.error(ply), 0.8));
            knots.add(new Interval.Knot(ply, reach));
        }
        return new Interval(knots, widening(withoutClocks), widening(withoutEngine));
    }

    Map<String, Double> scores() {
        Map<String, Double> scores = new LinkedHashMap<>();
        scores.put("errorAtPly20", Stats.rounded(error(full, 20)));
        scores.put("errorAtEnd", Stats.rounded(error(full, Track.END)));
        scores.put("errorAtEndWithoutEngine", Stats.rounded(error(withoutEngine, Track.END)));
        scores.put("errorAtEndWithoutClocks", Stats.rounded(error(withoutClocks, Track.END)));
        return scores;
    }

    private double widening(List<Track> tracks) {
        double ratio = (error(tracks, 20) + error(tracks, Track.END)) / (error(full, 20) + error(full, Track.END));
        return Math.max(LEAST_WIDENING, Stats.rounded(ratio));
    }

    private static double error(List<Track> tracks, int ply) {
        return Stats.mean(tracks, track -> track.error(ply));
    }
}
