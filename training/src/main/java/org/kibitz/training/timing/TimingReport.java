package org.kibitz.training.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Stats;

/** The tables of {@code kibitz score timing}. */
final class TimingReport {
    private TimingReport() {}

    /** The same moves, predicted three ways. */
    record Runs(List<Think> withEngine, List<Think> withoutEngine, List<Think> withoutRatings) {
        Runs() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        Runs only(Predicate<Think> wanted) {
            return new Runs(
                    withEngine.stream().filter(wanted).toList(),
                    withoutEngine.stream().filter(wanted).toList(),
                    withoutRatings.stream().filter(wanted).toList());
        }
    }

    private interface Measure {
        String of(List<Think> thinks, ToDoubleFunction<Think> predicted);
    }

    static Table headline(Runs all) {
        Runs blitz = all.only(Think::settledBlitz);
        Table table = new Table("", "Linear rule", "Model", "No engine", "No engine or ratings");
        row(table, "Blitz, from ply 11, 30 s or more left: Pearson r", blitz, Think::meanMs, TimingReport::pearson);
        row(table, "the same: Spearman", blitz, Think::medianMs, TimingReport::spearman);
        row(table, "the same: mean absolute error", blitz, Think::medianMs, TimingReport::error);
        row(table, "All moves: Spearman", all, Think::medianMs, TimingReport::spearman);
        return table;
    }

    static Table groups() {
        return new Table(
                "Games",
                "Moves",
                "Spearman: linear rule",
                "model",
                "no engine",
                "Error: linear rule",
                "model",
                "no engine",
                "In p10 to p90: model",
                "no engine");
    }

    static void group(Table table, String name, Runs runs) {
        table.row(
                name,
                Table.number(runs.withoutEngine.size(), 0),
                spearman(runs.withoutEngine, Think::linearMs),
                spearman(runs.withEngine, Think::medianMs),
                spearman(runs.withoutEngine, Think::medianMs),
                error(runs.withoutEngine, Think::linearMs),
                error(runs.withEngine, Think::medianMs),
                error(runs.withoutEngine, Think::medianMs),
                coverage(runs.withEngine),
                coverage(runs.withoutEngine));
    }

    private static void row(Table table, String name, Runs runs, ToDoubleFunction<Think> predicted, Measure measure) {
        table.row(
                name,
                measure.of(runs.withoutEngine, Think::linearMs),
                measure.of(runs.withEngine, predicted),
                measure.of(runs.withoutEngine, predicted),
                measure.of(runs.withoutRatings, predicted));
    }

    private static String pearson(List<Think> thinks, ToDoubleFunction<Think> predicted) {
        return Stats.cell(Stats.pearson(thinks, predicted, Think::spentMs), 3, "");
    }

    private static String spearman(List<Think> thinks, ToDoubleFunction<Think> predicted) {
        return Stats.cell(Stats.spearman(thinks, predicted, Think::spentMs), 3, "");
    }

    private static String error(List<Think> thinks, ToDoubleFunction<Think> predicted) {
        double ms = Stats.mean(thinks, think -> Math.abs(predicted.applyAsDouble(think) - think.spentMs()));
        return Stats.cell(ms / 1000, 2, " s");
    }

    private static String coverage(List<Think> thinks) {
        return Stats.cell(100 * Stats.mean(thinks, Think::covered), 1, "%");
    }
}
