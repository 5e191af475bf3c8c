package org.kibitz.chess.clock;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;

/**
 * A time control that the game may be played at, and how far each side has come under it.
 *
 * @param declared whether the tag says so
 * @param weight how well it explains the readings so far, relative to the other guesses
 * @param late whether this game's clock has been seen to add a period's time after the period's first move
 */
record ControlHypothesis(
        TimeControl control, boolean declared, double weight, SideProgress white, SideProgress black, boolean late) {
    /** @param period the last period whose time has reached this side's clock */
    record SideProgress(int period, boolean berserk) {}

    static ControlHypothesis of(TimeControl control, boolean declared, double weight) {
        SideProgress start = new SideProgress(0, false);
        return new ControlHypothesis(control, declared, weight, start, start, false);
    }

    SideProgress standing(Color side) {
        return side == Color.WHITE ? white : black;
    }

    ControlHypothesis times(double factor) {
        return new ControlHypothesis(control, declared, weight * factor, white, black, late);
    }

    ControlHypothesis berserk(Color side) {
        return with(side, new SideProgress(0, true), late);
    }

    ControlHypothesis credited(Color side, int period, boolean wasLate) {
        return with(side, new SideProgress(period, standing(side).berserk()), late || wasLate);
    }

    /** The increment or delay of a side that has made this many moves. */
    long incrementAfter(Color side, int moves) {
        SideProgress standing = standing(side);
        int period = Math.max(standing.period(), control.periodAfter(moves));
        return standing.berserk() ? 0 : control.period(period).incrementMs();
    }

    @Nullable
    Integer movesToControl(Color side, int moves) {
        int period = Math.max(standing(side).period(), control.periodAfter(moves));
        Integer end = control.end(period);
        return end == null || control.period(period + 1).timeMs() == 0 ? null : end - moves;
    }

    private ControlHypothesis with(Color side, SideProgress standing, boolean isLate) {
        return side == Color.WHITE
                ? new ControlHypothesis(control, declared, weight, standing, black, isLate)
                : new ControlHypothesis(control, declared, weight, white, standing, isLate);
    }
}
