package org.kibitz.ingest.play;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.EngineException;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.Engines;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchPriority;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.Searcher;
import org.kibitz.http.Problem;

/** The computer's own engine, so that its moves never queue behind analysis. It starts on first use. Thread-safe. */
public final class OnDemandEngine implements Searcher, AutoCloseable {
    private static final int CACHED_SEARCHES = 1000;

    private final String setting;
    private @Nullable EnginePool pool;

    /** @param setting as for {@link Engines#find} */
    public OnDemandEngine(String setting) {
        this.setting = setting;
    }

    /** @throws Problem 503 if there is no working engine; the next call looks again */
    public synchronized EnginePool start() {
        try {
            if (pool == null) {
                Path program = Engines.find(setting)
                        .orElseThrow(
                                () -> new EngineException(
                                        "the computer needs Stockfish; install it (apt install stockfish) or pass --engine PATH"));
                pool = EnginePool.start(program, 1, CACHED_SEARCHES);
            }
            return pool;
        } catch (EngineException e) {
            throw Problem.of(503, e.getMessage());
        }
    }

    @Override
    public CompletableFuture<SearchResult> search(Search search, SearchPriority priority) {
        return start().search(search, priority);
    }

    @Override
    public synchronized void close() {
        if (pool != null) {
            pool.close();
        }
    }
}
