package org.kibitz.eval;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchPriority;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.Searcher;

/** The searches of one call to the {@link Evaluator}. Moves that meet in a position share its search. Thread-safe. */
final class SearchBatch {
    private final Searcher searcher;
    private final SearchPriority priority;
    private final Map<Search.Key, CompletableFuture<SearchResult>> requests = new HashMap<>();
    private boolean withdrawn;

    SearchBatch(Searcher searcher, SearchPriority priority) {
        this.searcher = searcher;
        this.priority = priority;
    }

    synchronized CompletableFuture<SearchResult> request(Search search) {
        return withdrawn
                ? CompletableFuture.failedFuture(new CancellationException("The searches were withdrawn."))
                : requests.computeIfAbsent(search.key(), key -> searcher.search(search, priority));
    }

    /** Cancels the searches that have not ended, and all later requests. */
    void withdraw() {
        List<CompletableFuture<SearchResult>> all;
        synchronized (this) {
            withdrawn = true;
            all = new ArrayList<>(requests.values());
        }
        all.stream().filter(request -> !request.isDone()).forEach(request -> request.cancel(false));
    }
}
