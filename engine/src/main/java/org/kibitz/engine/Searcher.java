package org.kibitz.engine;

import java.util.concurrent.CompletableFuture;

/** A source of quick searches. */
@FunctionalInterface
public interface Searcher {
    /**
     * Asks for a position that has a legal move, and returns at once; the caller bounds how many it has open. The result
     * fails with an {@link EngineException} if the engine cannot search this position, and is cancelled if the searcher
     * closes. Cancel it to withdraw the request.
     */
    CompletableFuture<SearchResult> search(Search search, SearchPriority priority);
}
