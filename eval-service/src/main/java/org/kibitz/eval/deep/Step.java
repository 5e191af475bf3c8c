package org.kibitz.eval.deep;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Deep;

/** One look at a spot, which a worker has taken. */
final class Step implements Task {
    final Watch game;
    final Spot spot;
    final long nodes;

    /** What was known of the position before the move when the step began. */
    final @Nullable Deep before;

    private volatile boolean dropped;

    Step(Watch game, Spot spot, long nodes) {
        this.game = game;
        this.spot = spot;
        this.nodes = nodes;
        this.before = spot.before;
    }

    void drop() {
        dropped = true;
    }

    @Override
    public boolean isWanted() {
        return !dropped;
    }
}
