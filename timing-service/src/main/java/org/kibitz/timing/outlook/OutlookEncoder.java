package org.kibitz.timing.outlook;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.Features;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.models.trees.Row;
import org.kibitz.timing.plan.Control;
import org.kibitz.timing.plan.Curve;
import org.kibitz.timing.plan.Curves;
import org.kibitz.timing.plan.Level;

/** Turns moves into the clock model's inputs, for serving and for training alike. */
public final class OutlookEncoder {
    /** A first clock this far from the plan, as a share of the starting time, is odds or berserk. The plan starts there. */
    private static final double UNUSUAL_START = 0.15;

    private final Curves curves;

    public OutlookEncoder(Curves curves) {
        this.curves = curves;
    }

    public BothClockUsages after(GameTags tags, BothClockUsages earlier, PlyRecord move) {
        BothClockUsages before = move.ply() == 1 && tags.fen() != null ? BothClockUsages.before(move) : earlier;
        Side side = move.color();
        Clocks clocks = move.clocks();
        Control control = Control.of(clocks);
        ClockUsage own = before.of(side);
        ClockUsage other = before.of(side.opposite());
        double kept = control == null || own.grantedMs() == 0
                ? 1
                : curves.nearest(control, Level.of(rating(tags, side))).clockMs(1, 0, own.moves(), own.moves() + 1);
        own = own.after(move, incrementMs(move), kept);
        Long clockMs = move.clockMs();
        if (move.ply() <= 2 && control != null && clockMs != null) {
            double aheadMs = clockMs
                    - curves.nearest(control, Level.of(rating(tags, side))).clockMs(control, own.moves());
            own = Math.abs(aheadMs) > UNUSUAL_START * control.baseMs() + control.incrementMs()
                    ? own.granted(aheadMs)
                    : own;
        }
        return clocks == null
                ? BothClockUsages.of(side, own, other)
                : BothClockUsages.of(
                        side, own.reading(clocks.leftMs(side)), other.reading(clocks.leftMs(side.opposite())));
    }

    /** Null while nothing is known of this side's clock. */
    public @Nullable OutlookRow of(Side side, GameTags tags, BothClockUsages now, PlyRecord move) {
        ClockUsage own = now.of(side);
        Long clockMs = own.clockMs();
        if (clockMs == null) {
            return null;
        }
        long incrementMs = incrementMs(move);
        long mostMs = clockMs + incrementMs * Math.max(0, OutlookRow.FORECAST_MOVE - own.moves());
        Row<OutlookInput> row = new Row<>(OutlookInput.class);
        setClocks(row, own, now.of(side.opposite()), clockMs / 1000.0, incrementMs / 1000.0);
        setGame(row, side, tags, move);
        Control control = Control.of(move.clocks());
        if (control == null) {
            return new OutlookRow(clockMs, own.moves(), null, mostMs, row);
        }
        Curve curve = curves.nearest(control, Level.of(rating(tags, side)));
        row.set(OutlookInput.CLOCK_SHARE, (clockMs + 1000.0) / (control.baseMs() + 1000.0));
        row.set(OutlookInput.GAME_SECONDS, control.seconds());
        row.set(
                OutlookInput.PLAN_KEEPS,
                curve.clockMs((double) clockMs, incrementMs, own.moves(), OutlookRow.FORECAST_MOVE) / (mostMs + 1.0));
        long planMs = Math.round(curve.clockMs(control, own.moves()) + own.grantedMs());
        return new OutlookRow(clockMs, own.moves(), planMs, mostMs, row);
    }

    private static void setClocks(
            Row<OutlookInput> row, ClockUsage own, ClockUsage other, double clock, double increment) {
        row.set(OutlookInput.MOVES, own.moves());
        row.set(OutlookInput.OWN_CLOCK, clock);
        row.set(OutlookInput.INCREMENT, increment);
        row.set(OutlookInput.INCREMENT_SHARE, increment / (clock + 1));
        if (own.timed() > 0) {
            row.set(OutlookInput.OWN_USUAL_SHARE, own.usualMs() / 1000 / (clock + 1));
            row.set(OutlookInput.OWN_RECENT_SHARE, own.recentMs() / 1000 / (clock + 1));
            row.set(OutlookInput.OWN_DRAIN, (own.usualMs() / 1000 - increment) / (clock + 1));
        }
        if (other.clockMs() != null) {
            double others = other.clockMs() / 1000.0;
            row.set(OutlookInput.OTHER_CLOCK, others);
            row.set(OutlookInput.CLOCK_RATIO, (clock + 1) / (others + 1));
            row.set(OutlookInput.OTHER_USUAL_SHARE, other.usualMs() / 1000 / (others + 1));
        }
    }

    private static void setGame(Row<OutlookInput> row, Side side, GameTags tags, PlyRecord move) {
        row.set(OutlookInput.TO_MOVE, move.color() != side);
        Integer rating = rating(tags, side);
        Integer others = rating(tags, side.opposite());
        row.set(OutlookInput.OWN_RATING, rating);
        if (rating != null && others != null) {
            row.set(OutlookInput.RATING_LEAD, rating - others);
        }
        Features features = move.features();
        if (features != null) {
            row.set(OutlookInput.MATERIAL, features.material());
            row.set(OutlookInput.MATERIAL_LEAD, (side == Side.WHITE ? 1 : -1) * features.materialDiff());
        }
    }

    private static long incrementMs(PlyRecord move) {
        return move.clocks() == null ? 0 : requireNonNullElse(move.clocks().incrementMs(), 0L);
    }

    private static @Nullable Integer rating(GameTags tags, Side side) {
        Player player = tags.player(side);
        return player == null ? null : player.rating();
    }
}
