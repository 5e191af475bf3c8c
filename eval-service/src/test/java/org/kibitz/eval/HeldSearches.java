package org.kibitz.eval;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.kibitz.chess.Score;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchPriority;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.SearchResult.Line;
import org.kibitz.engine.Searcher;

/** A searcher that answers when the test says so. */
public final class HeldSearches implements Searcher {
    public static final SearchResult LEVEL = new SearchResult(5, 0, new Line("a2a3", new Score.Centipawns(0)), null);

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    private boolean released;

    public record Request(Search search, SearchPriority.Urgency urgency, CompletableFuture<SearchResult> result) {}

    @Override
    public synchronized CompletableFuture<SearchResult> search(Search search, SearchPriority priority) {
        CompletableFuture<SearchResult> result =
                released ? CompletableFuture.completedFuture(LEVEL) : new CompletableFuture<>();
        requests.add(new Request(search, priority.urgency(), result));
        return result;
    }

    /** Answers all requests, the latest first, and later ones at once. */
    public void release() {
        synchronized (this) {
            released = true;
        }
        for (int i = requests.size() - 1; i >= 0; i--) {
            requests.get(i).result().complete(LEVEL);
        }
    }

    /** Answers the requests that are open and of this urgency, and those that follow from them. */
    public void answer(SearchPriority.Urgency urgency) {
        for (int i = 0; i < requests.size(); i++) {
            if (requests.get(i).urgency() == urgency) {
                requests.get(i).result().complete(LEVEL);
            }
        }
    }
}
