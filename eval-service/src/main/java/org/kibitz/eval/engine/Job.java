package org.kibitz.eval.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.kibitz.chess.Position;

/** One position to search, and all who wait for it. */
final class Job {
    final Position position;
    final String key;
    final List<CompletableFuture<SearchResult>> waiters = new CopyOnWriteArrayList<>();

    /** Whether it has left the queues, for an engine or for want of waiters. Guarded by the {@link JobQueue}. */
    boolean taken;

    /** Whether it is in the live queue. Guarded by the {@link JobQueue}. */
    boolean live;

    Job(Position position, String key) {
        this.position = position;
        this.key = key;
    }

    boolean isWanted() {
        return waiters.stream().anyMatch(waiter -> !waiter.isDone());
    }

    void cancel() {
        waiters.forEach(waiter -> waiter.cancel(false));
    }
}
