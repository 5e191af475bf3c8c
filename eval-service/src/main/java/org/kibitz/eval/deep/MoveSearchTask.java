package org.kibitz.eval.deep;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Deep;

/** One step in the deep analysis of a live move: a search of so many nodes, which a worker has taken. */
final class MoveSearchTask implements DeepTask {
    final LiveGame game;
    final MoveAnalysis analysis;
    final long nodes;

    /** What was known of the position before the move when the step began. */
    final @Nullable Deep before;

    private volatile boolean dropped;

    MoveSearchTask(LiveGame game, MoveAnalysis analysis, long nodes) {
        this.game = game;
        this.analysis = analysis;
        this.nodes = nodes;
        this.before = analysis.before;
    }

    void drop() {
        dropped = true;
    }

    @Override
    public boolean isWanted() {
        return !dropped;
    }
}
