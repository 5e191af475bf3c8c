package org.kibitz.training.timing.match;

import java.time.Duration;
import org.kibitz.training.Table;

/** How the time on a clock turns into an engine's work, and back. */
public sealed interface Meter {
    /** The UCI words that limit a search to this much of the clock. */
    String limit(double clockMs);

    long chargeMs(long nodes, long elapsedNanos);

    /** How long such a search may really take before the engine counts as hung. */
    Duration patience(double clockMs);

    /** The time that really passes, run faster by a factor. */
    record Wall(double speed) implements Meter {
        @Override
        public String limit(double clockMs) {
            return "movetime " + Math.max(1, Math.round(clockMs / speed));
        }

        @Override
        public long chargeMs(long nodes, long elapsedNanos) {
            return Math.round(elapsedNanos / 1e6 * speed);
        }

        @Override
        public Duration patience(double clockMs) {
            return Duration.ofMillis(Math.round(clockMs / speed)).plusSeconds(30);
        }

        @Override
        public String toString() {
            return speed == 1 ? "real time" : "real time, with clocks running " + speed + " times as fast";
        }
    }

    /** The nodes searched, so that a match comes out the same on any machine under any load. */
    record Nodes(int perSecond) implements Meter {
        /** About what it takes to look at each move once. No move is free, so a flag can fall. */
        private static final long FEWEST = 30;

        @Override
        public String limit(double clockMs) {
            return "nodes " + nodes(clockMs);
        }

        @Override
        public long chargeMs(long nodes, long elapsedNanos) {
            return Math.round(1000.0 * Math.max(FEWEST, nodes) / perSecond);
        }

        @Override
        public Duration patience(double clockMs) {
            return Duration.ofMillis(nodes(clockMs)).plusSeconds(30);
        }

        private long nodes(double clockMs) {
            return Math.max(FEWEST, Math.round(clockMs * perSecond / 1000));
        }

        @Override
        public String toString() {
            return "nodes, " + Table.number(perSecond, 0) + " to a second";
        }
    }
}
