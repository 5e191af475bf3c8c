package org.kibitz.training.rating;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.kibitz.rating.player.Pooling;
import org.kibitz.training.boost.Stats;

/** Chooses how a player's games are pooled, and measures the result. */
final class PoolingFit {
    private PoolingFit() {}

    /** On the setting half. With no such account, games are averaged and the interval never narrows. */
    static Pooling of(List<Account> accounts, double centre) {
        List<Account> setting =
                accounts.stream().filter(account -> !account.measuring()).toList();
        if (setting.isEmpty()) {
            return new Pooling(Math.round(centre), 0, 1);
        }
        double noise = best(
                0,
                75,
                value -> Stats.mean(setting, account -> error(account, new Pooling(centre, value, 1), most(account))));
        double floor = best(
                5,
                100,
                value -> Math.abs(Stats.mean(
                                setting, account -> covered(account, new Pooling(centre, noise, value), most(account)))
                        - 80));
        return new Pooling(Math.round(centre), noise, floor);
    }

    /** On the measuring half, under keys such as {@code error5}. All the accounts have the same number of games. */
    static Map<String, Double> scores(List<Account> accounts, Pooling pooling) {
        Map<String, Double> scores = new LinkedHashMap<>();
        List<Account> kept = accounts.stream().filter(Account::measuring).toList();
        if (!kept.isEmpty()) {
            scores.put("accounts", (double) kept.size());
            scores.put("listed", Stats.mean(kept, account -> account.listed(1)));
            for (int count : List.of(1, 5, most(kept.get(0)))) {
                scores.put("error" + count, Stats.mean(kept, account -> error(account, pooling, count)));
                scores.put("coverage" + count, Stats.mean(kept, account -> covered(account, pooling, count)));
            }
        }
        return scores;
    }

    private static double best(int fromPercent, int toPercent, DoubleUnaryOperator cost) {
        double best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int percent = fromPercent; percent <= toPercent; percent++) {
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
