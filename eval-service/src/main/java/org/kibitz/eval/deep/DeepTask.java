package org.kibitz.eval.deep;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.events.Clocks;
import org.kibitz.events.Deep;
import org.kibitz.events.ListedRatings;

/** A unit of work for one deep engine: a live move's next search, or a position that was asked for. */
sealed interface DeepTask permits MoveSearchTask, DeepTask.Request {
    /** Any thread may ask. */
    boolean isWanted();

    /** A position that somebody waits for. */
    record Request(
            Position position,
            long nodes,
            @Nullable ListedRatings listed,
            @Nullable Clocks clocks,
            CompletableFuture<Deep> answer)
            implements DeepTask {
        @Override
        public boolean isWanted() {
            return !answer.isDone();
        }
    }
}
