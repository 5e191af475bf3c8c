package org.kibitz.eval.shell;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Evaluated;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;

/**
 * An item that is being evaluated.
 *
 * @param outcome null in a rejected item
 */
record Work(Item item, CompletableFuture<@Nullable Evaluated> outcome) {
    static Work rejected(Item item) {
        return new Work(item, CompletableFuture.completedFuture(null));
    }

    /** Empty for a rejected item, which has no place in any game. */
    String gameId() {
        GameEvent event = item.event();
        return event == null ? "" : event.gameId();
    }

    boolean isHistory() {
        return item.event() instanceof PlyRecord move && move.history();
    }

    Item awaitResult() throws InterruptedException, ExecutionException {
        Evaluated evaluated = outcome.get();
        return evaluated == null ? item : item.with(evaluated);
    }
}
