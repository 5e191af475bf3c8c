package org.kibitz.eval.deep;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;

/** One live game's newest move, and its last few mistakes that no deep search has checked yet. Guarded by the {@link DeepScheduler}. */
final class LiveGame {
    static final int MAX_UNCHECKED_MISTAKES = 4;

    final String gameId;

    /** Oldest first. */
    final List<MoveAnalysis> analyses = new ArrayList<>();

    Instant movedAt = Instant.MIN;
    boolean finished;
    private @Nullable MoveAnalysis newest;
    private long seq;

    LiveGame(String gameId) {
        this.gameId = gameId;
    }

    void accept(GameEvent event, Instant now) {
        if (event.seq() <= seq) {
            return;
        }
        seq = event.seq();
        if (event instanceof PlyRecord move) {
            add(move);
            movedAt = now;
        } else if (event instanceof Rewind rewind) {
            finished = false;
            forget(analysis -> analysis.move.ply() > rewind.ply());
        } else if (event instanceof Start) {
            finished = false;
            forget(analysis -> true);
        } else if (event instanceof Finish) {
            finished = true;
        }
    }

    /** Drops the earlier moves that need no more searches. */
    void dropFinished() {
        forget(analysis -> analysis != newest && !analysis.isUncheckedMistake());
    }

    private void add(PlyRecord move) {
        if (move.history()) {
            newest = null;
            dropFinished();
            return;
        }
        MoveAnalysis last = newest;
        newest = new MoveAnalysis(move, last != null && last.move.fen().equals(move.fenBefore()) ? last.after : null);
        analyses.add(newest);
        dropFinished();
        if (analyses.size() > MAX_UNCHECKED_MISTAKES + 1) {
            analyses.remove(0).drop();
        }
    }

    private void forget(Predicate<MoveAnalysis> gone) {
        analyses.stream().filter(gone).forEach(MoveAnalysis::drop);
        analyses.removeIf(gone);
    }
}
