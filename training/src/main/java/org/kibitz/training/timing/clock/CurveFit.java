package org.kibitz.training.timing.clock;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.kibitz.events.Player;
import org.kibitz.events.Profile.Scale;
import org.kibitz.events.Side;
import org.kibitz.timing.plan.ClockRecord;
import org.kibitz.timing.plan.Control;
import org.kibitz.timing.plan.Curve;
import org.kibitz.timing.plan.CurveBuilder;
import org.kibitz.timing.plan.Curves;
import org.kibitz.timing.plan.Level;
import org.kibitz.training.boost.Line;

/** Gathers games by level and time control, and keeps the groups that are large enough. */
final class CurveFit {
    /** In sides of games, where one of an account's many games counts for less. */
    private static final double LEAST_WEIGHT = 40;

    private static final int PLIES_TO_SHOW_A_PERIOD = 86;

    private record Group(Control control, Scale scale, Level level) {}

    private final Map<Group, CurveBuilder> tallies = new LinkedHashMap<>();

    /** @param typical the game's weight among players of any rating, where the site's mix of levels must hold */
    void add(Line line, double novelty, double typical) {
        ClockRecord sheet = ClockRecord.of(line.moves()).twoPeriods();
        Control control = sheet.control();
        if (control == null) {
            return;
        }
        Scale scale = control.scale(line.tags().platform());
        // A short game over the board does not show whether it would have had a second period.
        if (control.scale(null) == Scale.FIDE && line.moves().size() < PLIES_TO_SHOW_A_PERIOD) {
            return;
        }
        for (Side side : Side.values()) {
            Player player = line.tags().player(side);
            tally(control, scale, Level.ANY).add(sheet, side, typical);
            if (player != null && player.rating() != null) {
                tally(control, scale, Level.of(player.rating())).add(sheet, side, novelty);
            }
        }
    }

    Curves curves() {
        return new Curves(tallies.entrySet().stream()
                .filter(each -> each.getValue().weight() >= LEAST_WEIGHT)
                .flatMap(each -> Stream.ofNullable(
                        each.getValue().curve(each.getKey().control, each.getKey().scale, each.getKey().level)))
                .sorted(Comparator.comparingDouble(
                                (Curve curve) -> curve.control().seconds())
                        .thenComparing(Curve::level))
                .toList());
    }

    private CurveBuilder tally(Control control, Scale scale, Level level) {
        return tallies.computeIfAbsent(new Group(control, scale, level), group -> new CurveBuilder());
    }
}
