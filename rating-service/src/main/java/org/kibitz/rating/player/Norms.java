package org.kibitz.rating.player;

import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Review;

/**
 * How ordinary players' games look, and how far from that a review starts.
 *
 * @param centre the mean listed rating
 * @param spread its standard deviation
 * @param timeFit the mean of {@link Ratings.Estimate#timeFit}
 */
public record Norms(
        double centre, double spread, double timeFit, double timeFitSpread, Test above, Test below, Test timing) {
    public static final int FEWEST_GAMES = 5;
    public static final int MOST_GAMES = 20;

    /** The reach of an 80% interval, in standard deviations. */
    private static final double REACH = 1.2816;

    public Norms {
        if (!(spread > 0 && timeFitSpread > 0)
                || Stream.of(above, below, timing).anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("norms need positive spreads and three tests");
        }
    }

    /** One game's figure, what an ordinary player's would be, and the standard deviation of that. */
    public record Sample(double measured, double expected, double deviation) {
        public double z() {
            return (measured - expected) / deviation;
        }
    }

    /**
     * One kind of review.
     *
     * @param sign 1 if it looks for high figures, -1 for low ones
     * @param habit the correlation between two games of one player, which more games do not average out
     */
    public record Test(int sign, double habit, double threshold) {
        /** From the newest games; null if there are too few. */
        public Review.@Nullable Evidence weigh(List<Sample> games) {
            if (games.size() < FEWEST_GAMES) {
                return null;
            }
            List<Sample> newest = newest(games);
            double deviations = sign * mean(newest, Sample::z) / Math.sqrt(habit + (1 - habit) / newest.size());
            return new Review.Evidence(
                    rounded(mean(newest, Sample::measured)),
                    rounded(mean(newest, Sample::expected)),
                    rounded(deviations),
                    threshold);
        }

        public boolean flags(List<Sample> games) {
            Review.Evidence evidence = weigh(games);
            return evidence != null && evidence.deviations() > threshold;
        }
    }

    /**
     * An estimate leans towards the average by as much as its interval leaves unknown, so a true 2400 is expected to
     * look lower than that.
     */
    public Sample rating(Range own, int listed) {
        double error = Math.max(1, own.reach()) / REACH;
        double known = Math.max(0.1, Math.min(0.9, 1 - error * error / (spread * spread)));
        return new Sample(own.elo(), centre + known * (listed - centre), Math.sqrt(known) * error);
    }

    public Sample timing(double fit) {
        return new Sample(fit, timeFit, timeFitSpread);
    }

    public Test test(Review.Type type) {
        return switch (type) {
            case ABOVE -> above;
            case BELOW -> below;
            case TIMING -> timing;
        };
    }

    static <T> List<T> newest(List<T> games) {
        return games.subList(Math.max(0, games.size() - MOST_GAMES), games.size());
    }

    private static double mean(List<Sample> games, ToDoubleFunction<Sample> figure) {
        return games.stream().mapToDouble(figure).average().orElseThrow();
    }

    private static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
