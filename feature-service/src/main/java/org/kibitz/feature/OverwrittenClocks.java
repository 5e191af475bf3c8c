package org.kibitz.feature;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Side;
import org.kibitz.events.UpdateMove;

/**
 * Tells, for one update, which changed clocks of known moves are really the running clocks. Lichess's relay writes
 * those over the last two moves' clocks, and puts the true ones back when more moves follow
 * (https://github.com/lichess-org/lila/issues/19227). So a real correction of these two waits for those moves.
 */
final class OverwrittenClocks {
    private final boolean ends;
    private final boolean hadEnded;
    private final Map<Side, Long> readings = new EnumMap<>(Side.class);

    /**
     * @param ends whether the update has a result
     * @param hadEnded whether the game had one before
     */
    OverwrittenClocks(boolean ends, boolean hadEnded) {
        this.ends = ends;
        this.hadEnded = hadEnded;
    }

    /**
     * Whether the offered clock is a running one. Ask in the order of the moves.
     *
     * @param last whether it is the update's last move
     */
    boolean isRunning(Ply known, UpdateMove offered, boolean last) {
        Long reading = offered.clockMs();
        if (!offered.provisional() || reading == null || reading.equals(known.clockMs())) {
            return false;
        }
        if (known.clockMs() == null) {
            return !ends && !last;
        }
        return !ends || leftFromPlay(known, reading, last);
    }

    /**
     * No more moves follow a result, so the relay's last readings stay for good. They show on the last move but one,
     * whose player's clock was running, and so can only have fallen. Any other change is a correction.
     */
    private boolean leftFromPlay(Ply known, long readingMs, boolean last) {
        Long before = known.runningMs();
        if (last) {
            return !readings.isEmpty() && (!hadEnded || (before != null && readingMs == before));
        }
        return hadEnded ? before != null && readingMs <= before : readingMs < Objects.requireNonNull(known.clockMs());
    }

    void add(Side side, long readingMs) {
        readings.put(side, readingMs);
    }

    /** Null if no clock was overwritten. */
    @Nullable
    RunningClocks readings() {
        return readings.isEmpty() ? null : new RunningClocks(readings.get(Side.WHITE), readings.get(Side.BLACK), null);
    }
}
