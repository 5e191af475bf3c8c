package org.kibitz.timing.outlook;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.events.Timing;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.trees.Forest;
import org.kibitz.models.trees.Row;
import org.kibitz.timing.plan.Curves;

/**
 * Says where a clock is heading.
 *
 * @param flag gives the log odds of a loss on time
 * @param forecast gives the share of {@link OutlookRow#mostAt40Ms()} that will be left
 */
public record ClockModel(Curves curves, Forest flag, Forest forecast) {
    public static final String NAME = "clock";
    public static final int FORMAT = 2;
    public static final String CURVES = "curves.json";
    public static final List<String> INPUTS = Row.names(OutlookInput.class);

    public static ClockModel load(ModelFiles models) {
        StoredModel files = new StoredModel(models, NAME, FORMAT, INPUTS);
        return new ClockModel(
                files.read(CURVES, in -> Json.read(in.readAllBytes(), Curves.class)),
                files.forest("flag", INPUTS),
                files.forest("forecast", INPUTS));
    }

    /** Adds both sides' outlooks. Once the game is {@code over} on the board, only the plan still holds. */
    public Timing add(Timing timing, @Nullable OutlookRow white, @Nullable OutlookRow black, boolean over) {
        double whiteFlags = white == null || over ? 0 : flagChance(white);
        double blackFlags = black == null || over ? 0 : flagChance(black);
        double total = Math.max(1, whiteFlags + blackFlags);
        return new Timing(
                timing.next(),
                timing.percentile(),
                white == null ? null : outlook(white, whiteFlags / total, over),
                black == null ? null : outlook(black, blackFlags / total, over));
    }

    private double flagChance(OutlookRow situation) {
        // All the material is this side's own, and a fallen flag against a bare king is a draw.
        if (situation.row().get(OutlookInput.MATERIAL) == situation.row().get(OutlookInput.MATERIAL_LEAD)) {
            return 0;
        }
        return 1 / (1 + StrictMath.exp(-flag.predict(situation.row().values())));
    }

    private Timing.Outlook outlook(OutlookRow situation, double flagChance, boolean over) {
        Long at40Ms = null;
        if (!over && situation.moves() < OutlookRow.FORECAST_MOVE) {
            double share =
                    Math.max(0, Math.min(1, forecast.predict(situation.row().values())));
            at40Ms = Math.round(share * situation.mostAt40Ms());
        }
        Long planMs = situation.planMs();
        return new Timing.Outlook(
                Math.floor(flagChance * 1e4) / 1e4,
                planMs,
                planMs == null ? null : situation.clockMs() - planMs,
                at40Ms);
    }
}
