package org.kibitz.eval.deep;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;

/** The state of one live move's deep analysis. Guarded by the {@link DeepScheduler}. */
final class MoveAnalysis {
    /** Without its eval, timing, rating and deep parts, to save memory. */
    final PlyRecord move;

    /** Whether the quick search called it a mistake or a blunder. */
    final boolean marked;

    /** A search of fewer nodes would be no better than the quick one. */
    final long minNodes;

    @Nullable
    Deep before;

    @Nullable
    Deep after;

    int steps;

    /** Whether more nodes would add nothing: the score is exact, or the engine cannot search it. */
    boolean settled;

    /** The step under way. */
    @Nullable
    MoveSearchTask running;

    MoveAnalysis(PlyRecord move, @Nullable Deep before) {
        Eval.Judgement quick = move.eval() == null ? null : move.eval().judgement();
        this.move = move.withParts(null, null, null, null);
        this.marked = quick == Eval.Judgement.MISTAKE || quick == Eval.Judgement.BLUNDER;
        this.minNodes = DeepAnalyser.minNodes(move, DeepAnalyser.LINES);
        this.before = before;
    }

    boolean isUncheckedMistake() {
        return marked && steps == 0 && !settled;
    }

    void drop() {
        if (running != null) {
            running.drop();
        }
    }
}
