package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.kibitz.events.Review;
import org.kibitz.rating.player.Norms;
import org.kibitz.training.boost.Stats;

/** Sets the reviews' thresholds on one half of the accounts, and counts the false alarms on the other. */
final class NormsFit {
    /** For each kind of review, so that all three stay under one player in 200. */
    private static final double FALSE_ALARMS = 0.001;

    /** A few hundred accounts cannot place so rare a tail, so a threshold is never under a normal distribution's. */
    private static final double LEAST_THRESHOLD = 3.1;

    /** With nothing to measure them on, tests assume that more games add next to nothing. */
    private static final double UNMEASURED_HABIT = 0.9;

    private NormsFit() {}

    /** @param ratings of players drawn at random, who say what is ordinary */
    static Norms of(List<Account> accounts, List<Double> ratings) {
        List<Account> setting =
                accounts.stream().filter(account -> !account.measuring()).toList();
        List<Double> fits = setting.stream()
                .flatMap(account -> account.games().stream()
                        .map(RatedSide::timeFit)
                        .filter(Objects::nonNull)
                        .limit(Norms.MOST_GAMES))
                .toList();
        Norms.Test unset = new Norms.Test(1, 0, 0);
        Norms bare = fits.size() < 2
                ? new Norms(mean(ratings), deviation(ratings), 0, 1, unset, unset, unset)
                : new Norms(mean(ratings), deviation(ratings), mean(fits), deviation(fits), unset, unset, unset);
        return new Norms(
                bare.centre(),
                bare.spread(),
                bare.timeFit(),
                bare.timeFitSpread(),
                test(setting, bare, Review.Type.ABOVE),
                test(setting, bare, Review.Type.BELOW),
                test(setting, bare, Review.Type.TIMING));
    }

    /** Under keys such as {@code above.players} and {@code above.flagged}; {@code any} is for all kinds together. */
    static Map<String, Double> scores(List<Account> accounts, Norms norms) {
        List<Account> measuring = accounts.stream().filter(Account::measuring).toList();
        Map<String, Double> scores = new LinkedHashMap<>();
        Set<Integer> flagged = new HashSet<>();
        for (Review.Type type : Review.Type.values()) {
            Norms.Test test = norms.test(type);
            double[] peaks = measuring.stream()
                    .mapToDouble(account -> peak(test, account.samples(norms, type)))
                    .toArray();
            List<Integer> over = IntStream.range(0, peaks.length)
                    .filter(i -> peaks[i] > test.threshold())
                    .boxed()
                    .toList();
            flagged.addAll(over);
            String name = type.name().toLowerCase(Locale.ROOT);
            scores.put(name + ".players", (double)
                    Arrays.stream(peaks).filter(Double::isFinite).count());
            scores.put(name + ".flagged", (double) over.size());
        }
        scores.put("any.players", (double) measuring.size());
        scores.put("any.flagged", (double) flagged.size());
        return scores;
    }

    private static Norms.Test test(List<Account> accounts, Norms norms, Review.Type type) {
        List<List<Norms.Sample>> players = accounts.stream()
                .map(account -> account.samples(norms, type))
                .filter(samples -> samples.size() >= Norms.FEWEST_GAMES)
                .toList();
        int sign = type == Review.Type.ABOVE ? 1 : -1;
        if (players.isEmpty()) {
            return new Norms.Test(sign, UNMEASURED_HABIT, LEAST_THRESHOLD);
        }
        double habit =
                Stats.rounded(Math.max(0.02, Math.min(UNMEASURED_HABIT, Stats.mean(players, NormsFit::meanProduct))));
        Norms.Test unset = new Norms.Test(sign, habit, 0);
        double threshold = Stats.quantile(players, samples -> peak(unset, samples), 1 - FALSE_ALARMS);
        return new Norms.Test(sign, habit, Math.max(LEAST_THRESHOLD, threshold));
    }

    /** The service looks again after every game, so a player counts as flagged if any of those looks would flag them. */
    private static double peak(Norms.Test test, List<Norms.Sample> games) {
        double peak = Double.NEGATIVE_INFINITY;
        for (int count = Norms.FEWEST_GAMES; count <= games.size(); count++) {
            peak = Math.max(
                    peak, requireNonNull(test.weigh(games.subList(0, count))).deviations());
        }
        return peak;
    }

    /** Over all pairs of a player's games. */
    private static double meanProduct(List<Norms.Sample> games) {
        double sum = games.stream().mapToDouble(Norms.Sample::z).sum();
        double squares = games.stream().mapToDouble(game -> game.z() * game.z()).sum();
        return (sum * sum - squares) / (games.size() * (games.size() - 1.0));
    }

    private static double mean(List<Double> values) {
        return Stats.rounded(Stats.mean(values, Double::doubleValue));
    }

    private static double deviation(List<Double> values) {
        double mean = mean(values);
        return Math.max(0.01, Stats.rounded(Math.sqrt(Stats.mean(values, value -> (value - mean) * (value - mean)))));
    }
}
