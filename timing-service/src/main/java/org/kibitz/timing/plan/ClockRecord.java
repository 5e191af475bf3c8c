package org.kibitz.timing.plan;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/** The clocks of one game, ply by ply, in eight bytes each. For one thread. */
public final class ClockRecord {
    static final int UNKNOWN = -1;

    /** A control that is worked out from the clocks has settled by now, and no second period has begun. */
    private static final int LAST_PLY_FOR_CONTROL = 40;

    /** A period adds a multiple of five minutes. */
    private static final int PERIOD_STEP_MS = 300_000;

    private int[] times = new int[0];
    private int plies;
    private Side first = Side.WHITE;
    private @Nullable Control control;
    private long lastIncrementMs;

    public static ClockRecord of(List<PlyRecord> moves) {
        ClockRecord sheet = new ClockRecord();
        moves.forEach(sheet::add);
        return sheet;
    }

    /** A move that does not follow the last one is passed over. */
    void add(PlyRecord move) {
        if (move.ply() != plies + 1 || move.resultSignal()) {
            return;
        }
        if (plies == 0) {
            first = move.color();
        }
        if (plies < LAST_PLY_FOR_CONTROL && Control.of(move.clocks()) != null) {
            control = Control.of(move.clocks());
        }
        Control now = Control.of(move.clocks());
        lastIncrementMs = now == null ? lastIncrementMs : now.incrementMs();
        if (2 * plies == times.length) {
            times = Arrays.copyOf(times, times.length + 64);
        }
        times[2 * plies] = small(move.spentMs());
        times[2 * plies + 1] = small(move.clockMs());
        plies++;
    }

    void rewind(int ply) {
        plies = Math.min(plies, ply);
    }

    /**
     * The plies before any third period, with the second in the control. Relays add its time up to a few moves late, so
     * here it is moved to just after the control's move.
     */
    public ClockRecord twoPeriods() {
        ClockRecord two = new ClockRecord();
        two.times = times.clone();
        two.first = first;
        two.control = control;
        int[] gains = IntStream.range(2, plies)
                .filter(ply -> gainMs(ply) > Control.LEAST_PERIOD_MS)
                .toArray();
        two.plies = gains.length > 2 ? gains[2] : plies;
        int afterMove = gains.length == 0 ? 0 : (gains[0] / 2 + 1) / 10 * 10;
        if (control == null || afterMove == 0) {
            two.plies = gains.length == 0 ? plies : gains[0];
            return two;
        }
        int addedMs = (int) Math.round((double) gainMs(gains[0]) / PERIOD_STEP_MS) * PERIOD_STEP_MS;
        two.control = new Control(
                control.baseMs(), control.incrementMs(), new Control.Period(afterMove, addedMs, lastIncrementMs));
        for (int ply = 0; ply < two.plies; ply++) {
            int own = ply;
            boolean added = Arrays.stream(gains).anyMatch(gain -> gain <= own && gain % 2 == own % 2);
            if (times[2 * ply + 1] != UNKNOWN) {
                two.times[2 * ply + 1] =
                        Math.max(0, times[2 * ply + 1] + ((ply / 2 >= afterMove ? 1 : 0) - (added ? 1 : 0)) * addedMs);
            }
        }
        return two;
    }

    /** What a move added to its player's clock, beyond the increment. */
    private long gainMs(int ply) {
        int beforeMs = times[2 * ply - 3];
        return beforeMs == UNKNOWN || control == null
                ? 0
                : (long) times[2 * ply + 1] - beforeMs + Math.max(0, times[2 * ply]) - control.incrementMs();
    }

    public @Nullable Control control() {
        return control;
    }

    int moves(Side side) {
        return (plies + (side == first ? 1 : 0)) / 2;
    }

    int spentMs(Side side, int move) {
        return times[at(side, move)];
    }

    int leftMs(Side side, int move) {
        return times[at(side, move) + 1];
    }

    private int at(Side side, int move) {
        return 4 * move + (side == first ? 0 : 2);
    }

    private static int small(@Nullable Long ms) {
        return ms == null || ms < 0 || ms > Integer.MAX_VALUE ? UNKNOWN : ms.intValue();
    }
}
