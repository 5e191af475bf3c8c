package org.kibitz.training.boost;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.kibitz.training.Table;

/** Summaries of a list. Each is NaN where the list is too short to have one. */
public final class Stats {
    private Stats() {}

    public static <T> double mean(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).average().orElse(Double.NaN);
    }

    /** The lowest value that at least this share of the values do not exceed. */
    public static <T> double quantile(List<T> items, ToDoubleFunction<T> value, double share) {
        double[] sorted = items.stream().mapToDouble(value).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[Math.max(0, (int) Math.ceil(share * sorted.length) - 1)];
    }

    public static <T> double pearson(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
        return correlation(values(items, x), values(items, y));
    }

    /** Ties share their mean rank. */
    public static <T> double spearman(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
        return correlation(ranks(values(items, x)), ranks(values(items, y)));
    }

    /** For a table: a dash where there is no figure. */
    public static String cell(double value, int decimals, String unit) {
        return Double.isFinite(value) ? Table.number(value, decimals) + unit : "-";
    }

    /** For a card or a calibration file. */
    public static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }

    private static <T> double[] values(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).toArray();
    }

    private static double correlation(double[] xs, double[] ys) {
        double meanX = Arrays.stream(xs).average().orElse(0);
        double meanY = Arrays.stream(ys).average().orElse(0);
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (int i = 0; i < xs.length; i++) {
            xx += (xs[i] - meanX) * (xs[i] - meanX);
            xy += (xs[i] - meanX) * (ys[i] - meanY);
            yy += (ys[i] - meanY) * (ys[i] - meanY);
        }
        return xy / Math.sqrt(xx * yy);
    }

    private static double[] ranks(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return Arrays.stream(values)
                .map(value -> (below(sorted, value) + below(sorted, Math.nextUp(value))) / 2.0)
                .toArray();
    }

    private static int below(double[] sorted, double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
