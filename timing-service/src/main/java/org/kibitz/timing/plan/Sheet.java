package org.kibitz.timing.plan;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/** The clocks of one game, ply by ply, in eight bytes each. For one thread. */
public final class Sheet {
    static final int UNKNOWN = -1;

    /** A control that is worked out from the clocks has settled by now, and no second period has begun. */
    private static final int LAST_PLY_FOR_CONTROL = 40;

    private int[] times = new int[0];
    private int plies;
    private Side first = Side.WHITE;
    private @Nullable Control control;

    public static Sheet of(List<PlyRecord> moves) {
        Sheet sheet = new Sheet();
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

    /** The plies before a later period adds its time, since a plan knows one period. */
    Sheet firstPeriod() {
        Sheet first = new Sheet();
        first.times = times;
        first.first = this.first;
        first.control = control;
        first.plies =
                IntStream.range(2, plies).filter(this::beginsPeriod).findFirst().orElse(plies);
        return first;
    }

    private boolean beginsPeriod(int ply) {
        int beforeMs = times[2 * ply - 3];
        long gainMs = (long) times[2 * ply + 1] - beforeMs + Math.max(0, times[2 * ply]);
        return beforeMs != UNKNOWN && control != null && gainMs > control.incrementMs() + Control.LEAST_PERIOD_MS;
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
