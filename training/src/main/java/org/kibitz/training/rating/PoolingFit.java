package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.kibitz.events.Ratings.Range;
import org.kibitz.rating.player.Pooling;
import org.kibitz.training.boost.Stats;

/** Chooses how a player's games are pooled, and measures the result. */
final class PoolingFit {
    private PoolingFit() {}

    /** With no account, games are averaged and the interval never narrows. */
    static Pooling of(List<Account> accounts, double mean) {
        double centre = (double) Math.round(mean);
        if (accounts.isEmpty()) {
            return new Pooling(centre, 0, 1, 0);
        }
        double noise = best(
                0,
                75,
                value -> Stats.mean(
                        accounts, account -> error(account, new Pooling(centre, value, 1, 0), most(account))));
        DoubleFunction<Pooling> withBestFloor = outlying -> new Pooling(
                centre,
                noise,
                best(1, 60, floor -> coverageLoss(accounts, new Pooling(centre, noise, floor, outlying))),
                outlying);
        return withBestFloor.apply(best(0, 40, outlying -> coverageLoss(accounts, withBestFloor.apply(outlying))));
    }

    /** The quantile loss, which is least where the reach holds 80% of errors of every size. */
    private static double coverageLoss(List<Account> accounts, Pooling pooling) {
        return Stats.mean(
                accounts,
                account -> IntStream.of(5, most(account))
                        .mapToDouble(count -> {
                            Range pooled = account.pooled(pooling, count);
                            return Math.abs(pooled.elo() - account.listed(count)) - pooled.reach();
                        })
                        .map(beyond -> Math.max(0.8 * beyond, -0.2 * beyond))
                        .sum());
    }

    /** Each half by the pooling that the other half sets, under keys such as {@code error5}. All the accounts have the same number of games. */
    static Map<String, Double> scores(List<Account> accounts, List<Account> scored, double mean) {
        Map<Boolean, Pooling> forHalf = new HashMap<>();
        for (boolean half : List.of(true, false)) {
            forHalf.put(
                    half,
                    of(
                            accounts.stream()
                                    .filter(account -> account.measuring() != half)
                                    .toList(),
                            mean));
        }
        Function<Account, Pooling> pooling = account -> requireNonNull(forHalf.get(account.measuring()));
        Map<String, Double> scores = new LinkedHashMap<>();
        if (!scored.isEmpty()) {
            scores.put("accounts", (double) scored.size());
            scores.put("listed", Stats.mean(scored, account -> account.listed(1)));
            for (int count : List.of(1, 5, most(scored.get(0)))) {
                scores.put(
                        "error" + count, Stats.mean(scored, account -> error(account, pooling.apply(account), count)));
                scores.put(
                        "coverage" + count,
                        Stats.mean(scored, account -> covered(account, pooling.apply(account), count)));
            }
        }
        return scores;
    }

    private static double best(int fromPercent, int toPercent, DoubleUnaryOperator cost) {
        double best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int percent = fromPercent; percent <= toPercent; percent += 2) {
            double each = cost.applyAsDouble(percent / 100.0);
            if (each < least) {
                least = each;
                best = percent / 100.0;
            }
        }
        return best;
    }

    private static int most(Account account) {
        return account.games().size();
    }

    private static double error(Account account, Pooling pooling, int count) {
        return Math.abs(account.pooled(pooling, count).elo() - account.listed(count));
    }

    private static double covered(Account account, Pooling pooling, int count) {
        return error(account, pooling, count) <= account.pooled(pooling, count).reach() ? 100 : 0;
    }
}
