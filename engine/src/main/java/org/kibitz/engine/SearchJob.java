package org.kibitz.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** One queued search, and the requests that wait for it. */
final class SearchJob {
    /** A search that may take more nodes than this would make a fast game's move late. */
    private static final int BRIEF_NODES = 16_000;

    final Search search;
    final List<CompletableFuture<SearchResult>> waiters = new CopyOnWriteArrayList<>();

    /** Changed only while the job is out of the {@link SearchQueue}'s sets, and guarded by that queue. */
    SearchPriority priority;

    /** Its place among the jobs of one priority. */
    final long number;

    SearchJob(Search search, SearchPriority priority, long number) {
        this.search = search;
        this.priority = priority;
        this.number = number;
    }

    boolean isWanted() {
        return waiters.stream().anyMatch(waiter -> !waiter.isDone());
    }

    /** Whether a fast game's move could be held up by it. */
    boolean isLong() {
        return priority.urgency() != SearchPriority.Urgency.LIVE
                && search.limits().maxNodes() > BRIEF_NODES;
    }

    /** Where moves have a long deadline, every probe goes first, so that each has a score if time runs out. */
    boolean yieldsToProbes() {
        SearchPriority.Urgency urgency = priority.urgency();
        return (urgency == SearchPriority.Urgency.LIVE_SLOW || urgency == SearchPriority.Urgency.HISTORY)
                && !search.limits().equals(SearchLimits.PROBE);
    }

    void cancel() {
        waiters.forEach(waiter -> waiter.cancel(false));
    }
}
