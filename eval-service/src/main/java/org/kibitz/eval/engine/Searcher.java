package org.kibitz.eval.engine;

import java.util.concurrent.CompletableFuture;
import org.kibitz.chess.Position;
import org.kibitz.events.Mode;

/** A source of quick searches. */
@FunctionalInterface
public interface Searcher {
    /**
     * Asks for a position that has a legal move, and may block while too many wait. The result fails with an
     * {@link EngineException} if the engine cannot search this position, and is cancelled if the searcher closes.
     * Cancel it to withdraw the request.
     */
    CompletableFuture<SearchResult> search(Position position, Mode lane);
}
