package org.kibitz.timing;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.feature.Material;
import org.kibitz.events.Clocks;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Tempo;

/** The inputs that come from the clocks. */
final class ClockInputs {
    static final Clocks UNKNOWN = new Clocks(null, null, null, null, null, false);

    private ClockInputs() {}

    /** Where the thinker's clock has never been read, the opponent's stands in, and then the starting time. */
    static @Nullable Budget budget(Pace own, Pace other, Clocks clocks, Position position) {
        Long clockMs = own.clockMs() != null ? own.clockMs() : other.clockMs();
        if (clockMs == null) {
            clockMs = clocks.baseMs();
        }
        if (clockMs == null) {
            return null;
        }
        return Budget.of(
                clockMs,
                requireNonNullElse(clocks.incrementMs(), 0L),
                Material.expectedPlies(Material.total(position)),
                gameSeconds(clocks, clockMs));
    }

    static void setClocks(Row<TimingInput> row, Budget budget, Pace other, Clocks clocks) {
        double own = budget.clockMs() / 1000.0;
        double others = requireNonNullElse(other.clockMs(), budget.clockMs()) / 1000.0;
        double increment = requireNonNullElse(clocks.incrementMs(), 0L) / 1000.0;
        row.set(TimingInput.BUDGET, budget.moveMs() / 1000);
        row.set(TimingInput.OWN_CLOCK, own);
        row.set(TimingInput.OTHER_CLOCK, others);
        row.set(TimingInput.CLOCK_LEAD, (own - others) * 1000 / budget.moveMs());
        row.set(TimingInput.CLOCK_RATIO, (own + 1) / (others + 1));
        row.set(
                TimingInput.CLOCK_SHARE,
                (own + 1) / (requireNonNullElse(clocks.baseMs(), budget.clockMs()) / 1000.0 + 1));
        row.set(TimingInput.GAME_SECONDS, gameSeconds(clocks, budget.clockMs()));
        row.set(TimingInput.INCREMENT, increment);
        row.set(TimingInput.INCREMENT_SHARE, increment * 1000 / budget.moveMs());
        row.set(TimingInput.MOVES_TO_CONTROL, clocks.movesToControl());
    }

    static void setPaces(Row<TimingInput> row, Budget budget, Pace own, Pace other, MoveChances faced) {
        if (own.moves() > 0) {
            row.set(TimingInput.OWN_LAST_THINK, own.think(0, budget));
            row.set(TimingInput.OWN_SECOND_LAST_THINK, own.think(1, budget));
            row.set(TimingInput.OWN_THIRD_LAST_THINK, own.think(2, budget));
            row.set(TimingInput.OWN_USUAL_THINK, budget.level(own.usualMs()));
            row.set(TimingInput.OWN_PACE, own.mean());
            row.set(TimingInput.OWN_RECENT_PACE, own.recent());
            row.set(TimingInput.OWN_PACE_SPREAD, own.spread());
            row.set(TimingInput.OWN_INSTANT_SHARE, own.instantShare());
            row.set(TimingInput.OWN_LAST_SECONDS, own.lastMs().get(0) / 1000.0);
            row.set(TimingInput.OWN_USUAL_SECONDS, own.usualMs() / 1000);
            row.set(TimingInput.OWN_HARD_PACE, own.hard().mean());
            row.set(TimingInput.OWN_EASY_PACE, own.easy().mean());
            row.set(TimingInput.OWN_LONGEST_THINK, budget.level(own.longestMs()));
            row.set(TimingInput.OWN_MEAN_ENTROPY, own.entropy().mean());
            row.set(
                    TimingInput.LIKELY_THINK,
                    (faced.hardness() * own.hard().mean()
                                    + faced.ease() * own.easy().mean())
                            / (faced.hardness() + faced.ease()));
        }
        if (other.moves() > 0) {
            row.set(TimingInput.OTHER_LAST_THINK, other.think(0, budget));
            row.set(TimingInput.OTHER_SECOND_LAST_THINK, other.think(1, budget));
            row.set(TimingInput.OTHER_PACE, other.mean());
            row.set(TimingInput.OTHER_RECENT_PACE, other.recent());
            row.set(TimingInput.OTHER_LAST_SECONDS, other.lastMs().get(0) / 1000.0);
            row.set(TimingInput.OTHER_HARD_PACE, other.hard().mean());
            row.set(TimingInput.OTHER_LAST_SURPRISE, other.think(0, budget) - budget.level(other.usualMs()));
        }
    }

    private static double gameSeconds(Clocks clocks, long clockMs) {
        return Tempo.seconds(requireNonNullElse(clocks.baseMs(), clockMs), clocks.incrementMs());
    }
}
