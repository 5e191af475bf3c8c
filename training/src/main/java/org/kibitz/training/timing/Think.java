package org.kibitz.training.timing;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Timing.ThinkTime;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.timing.TimingFold;
import org.kibitz.training.boost.Line;

/**
 * A recorded think time beside what was predicted for it.
 *
 * @param clockMs the mover's clock before the move
 * @param linearMs what the linear rule would spend
 * @param tickMs the clock's resolution
 */
record Think(Tempo tempo, int ply, long clockMs, long spentMs, long tickMs, double linearMs, ThinkTime predicted) {
    /** Each side's first move is left out, since on most sites the clocks have not started. */
    static final int FIRST_PLY = 3;

    static List<Think> of(Line line, Tempo tempo, TimingFold fold) {
        List<Think> thinks = new ArrayList<>();
        var steps = line.through(fold);
        long tickMs = tickMs(line);
        for (int ply = FIRST_PLY; ply <= steps.size(); ply++) {
            PlyRecord before = line.moves().get(ply - 2);
            PlyRecord move = line.moves().get(ply - 1);
            var timing = steps.get(ply - 2).output().timing();
            ThinkTime predicted = timing == null ? null : timing.next();
            Long clockMs = before.clocks() == null ? null : before.clocks().leftMs(move.color());
            if (predicted != null && clockMs != null && move.spentMs() != null && before.features() != null) {
                double linearMs = clockMs / (before.features().expectedPlies() / 2);
                thinks.add(new Think(tempo, ply, clockMs, move.spentMs(), tickMs, linearMs, predicted));
            }
        }
        return thinks;
    }

    /** A second, or a tenth where any reading has a fraction. */
    static long tickMs(Line line) {
        return line.moves().stream().anyMatch(move -> move.clockMs() != null && move.clockMs() % 1000 != 0)
                ? 100
                : 1000;
    }

    /** The share of a recorded time that lies from p10 to p90, once it is spread over its tick, but not below zero. */
    static double covered(long spentMs, long tickMs, ThinkTime predicted) {
        double low = Math.max(0, spentMs - tickMs / 2.0);
        double high = spentMs + tickMs / 2.0;
        return Math.max(0, Math.min(high, (double) predicted.p90Ms()) - Math.max(low, (double) predicted.p10Ms()))
                / (high - low);
    }

    double meanMs() {
        return (double) predicted.meanMs();
    }

    double medianMs() {
        return (double) predicted.p50Ms();
    }

    double covered() {
        return covered(spentMs, tickMs, predicted);
    }

    /** The moves that published results count: past the opening, and before any scramble. */
    boolean settledBlitz() {
        return tempo == Tempo.BLITZ && ply >= 11 && clockMs >= 30_000;
    }
}
