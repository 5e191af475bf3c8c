package org.kibitz.timing.plan;

import java.util.List;
import org.kibitz.events.Profile.Scale;

/**
 * How a group of players spends its clock.
 *
 * @param games counted once for each side that is in the group
 * @param shares for each move from the first, the share of the time then available that goes on it
 */
public record Curve(Control control, Scale scale, Level level, int games, List<Double> shares) {
    public Curve {
        if (control == null || scale == null || level == null || shares == null || shares.isEmpty()) {
            throw new IllegalArgumentException("a curve needs a control, a scale, a level and shares");
        }
        shares = List.copyOf(shares);
    }

    /** The clock after move {@code to} of one who had {@code leftMs} after move {@code from}, and follows the curve. */
    public double clockMs(double leftMs, long incrementMs, int from, int to) {
        double clockMs = leftMs;
        for (int move = from; move < to; move++) {
            clockMs = (clockMs + incrementMs) * (1 - shares.get(Math.min(move, shares.size() - 1)));
        }
        return clockMs;
    }

    /** The clock after so many moves under a control, which need not be the curve's own. */
    public double clockMs(Control played, int moves) {
        Control.Period second = played.second();
        int first = second == null ? moves : Math.min(moves, second.afterMove());
        double leftMs = clockMs((double) played.baseMs(), played.incrementMs(), 0, first);
        return second == null || first == moves
                ? leftMs
                : clockMs(leftMs + second.addedMs(), second.incrementMs(), first, moves);
    }
}
