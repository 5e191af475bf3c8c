package org.kibitz.eval;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.kibitz.chess.Position;
import org.kibitz.eval.engine.SearchResult;
import org.kibitz.eval.engine.SearchResult.Line;
import org.kibitz.eval.engine.SearchResult.Unit;
import org.kibitz.eval.engine.Searcher;
import org.kibitz.events.Mode;

/** A searcher that answers when the test says so. */
public final class HeldSearches implements Searcher {
    public static final SearchResult LEVEL = new SearchResult(5, 0, new Line("a2a3", Unit.CENTIPAWNS, 0), null);

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    private boolean released;

    public record Request(Position position, Mode lane, CompletableFuture<SearchResult> result) {}

    @Override
    public synchronized CompletableFuture<SearchResult> search(Position position, Mode lane) {
        CompletableFuture<SearchResult> result =
                released ? CompletableFuture.completedFuture(LEVEL) : new CompletableFuture<>();
        requests.add(new Request(position, lane, result));
        return result;
    }

    /** Answers all requests, the latest first, and later ones at once. */
    public synchronized void release() {
        released = true;
        for (int i = requests.size() - 1; i >= 0; i--) {
            requests.get(i).result().complete(LEVEL);
        }
    }
}
