package org.kibitz.training.timing.clock;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.events.Timing;
import org.kibitz.stage.PlyFold;
import org.kibitz.timing.outlook.BothClockUsages;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.timing.outlook.OutlookFold;
import org.kibitz.timing.outlook.OutlookRow;
import org.kibitz.timing.plan.Control;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Stats;

/** Scores the clock model on the games that it is given. */
final class ClockReport {
    private static final double[] BANDS = {0, 0.02, 0.1, 0.25, 0.5, 0.75, 1};
    private static final List<Integer> FORECAST_FROM = List.of(10, 20, 30);

    private record Flag(double chance, double happened) {}

    /** Errors as shares of the time for 40 moves. */
    private record Forecast(int from, double model, double evenPace) {}

    private final OutlookFold fold;
    private final List<Flag> flags = new ArrayList<>();
    private final List<Forecast> forecasts = new ArrayList<>();

    ClockReport(ClockModel model) {
        fold = new OutlookFold(model);
    }

    void add(ClockGame game) {
        for (PlyFold.Step<BothClockUsages> step : game.line().through(fold)) {
            PlyRecord move = step.output();
            Timing timing = requireNonNull(move.timing());
            for (Side side : Side.values()) {
                Timing.Outlook outlook = side == Side.WHITE ? timing.white() : timing.black();
                if (outlook != null) {
                    flags.add(new Flag(outlook.flagChance(), game.flagged() == side ? 1 : 0));
                    if (side == move.color() && FORECAST_FROM.contains((move.ply() + 1) / 2)) {
                        add(move, outlook.clockAt40Ms(), game.clockAt40Ms(side));
                    }
                }
            }
        }
    }

    private void add(PlyRecord move, @Nullable Long forecastMs, @Nullable Long trueMs) {
        Control control = Control.of(move.clocks());
        if (control != null && move.clockMs() != null && forecastMs != null && trueMs != null) {
            int from = (move.ply() + 1) / 2;
            double lostMs = (double) (control.baseMs() - move.clockMs());
            double evenMs = Math.max(0, control.baseMs() - lostMs * OutlookRow.FORECAST_MOVE / from);
            double wholeMs = 1000 * control.seconds();
            forecasts.add(
                    new Forecast(from, Math.abs(forecastMs - trueMs) / wholeMs, Math.abs(evenMs - trueMs) / wholeMs));
        }
    }

    Map<String, Double> scores() {
        Map<String, Double> scores = new LinkedHashMap<>();
        scores.put("flagBrier", brier());
        scores.put("forecastError", Stats.mean(forecasts, Forecast::model));
        scores.values().removeIf(score -> score.isNaN());
        scores.replaceAll((name, score) -> Stats.rounded(score));
        return scores;
    }

    String flagTable() {
        Table table = new Table("Chance of a loss on time", "Predictions", "Mean chance", "Lost on time");
        for (int i = 1; i < BANDS.length; i++) {
            double low = BANDS[i - 1];
            double high = BANDS[i];
            List<Flag> band = flags.stream()
                    .filter(flag -> flag.chance >= low && (flag.chance < high || high == 1))
                    .toList();
            table.row(
                    Table.number(100 * low, 0) + " to " + Table.number(100 * high, 0) + "%",
                    Table.number(band.size(), 0),
                    percent(Stats.mean(band, Flag::chance)),
                    percent(Stats.mean(band, Flag::happened)));
        }
        double rate = Stats.mean(flags, Flag::happened);
        return table + "\nBrier score " + Stats.cell(brier(), 4, "") + "; the best constant chance scores "
                + Stats.cell(rate * (1 - rate), 4, "") + ".\n";
    }

    static Table forecastTable() {
        return new Table("Clock at move 40", "From move", "Forecasts", "Error: pace so far", "model");
    }

    void addForecasts(Table table, String name) {
        for (int from : FORECAST_FROM) {
            List<Forecast> made =
                    forecasts.stream().filter(each -> each.from == from).toList();
            table.row(
                    name,
                    String.valueOf(from),
                    Table.number(made.size(), 0),
                    percent(Stats.mean(made, Forecast::evenPace)),
                    percent(Stats.mean(made, Forecast::model)));
        }
    }

    private double brier() {
        return Stats.mean(flags, flag -> (flag.chance - flag.happened) * (flag.chance - flag.happened));
    }

    private static String percent(double share) {
        return Stats.cell(100 * share, 1, "%");
    }
}
