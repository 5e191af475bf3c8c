package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.dashboard.archive.Document;

/** Deep results and alerts that were read before their move or game came into memory. Bounded; not thread-safe. */
final class EarlyDocuments {
    private static final int MOST = 10_000;
    private static final int MOST_A_GAME = 256;

    private final Map<String, Deque<Early>> byGame = new LinkedHashMap<>();
    private int size;

    record Early(Document document, RecordOffset offset) {}

    void add(Document document, RecordOffset offset) {
        Deque<Early> own = byGame.computeIfAbsent(document.gameId(), id -> new ArrayDeque<>());
        own.add(new Early(document, offset));
        size++;
        if (own.size() > MOST_A_GAME) {
            own.remove();
            size--;
        } else if (size > MOST) {
            take(byGame.keySet().iterator().next());
        }
    }

    Collection<Early> take(String gameId) {
        Collection<Early> own = requireNonNullElse(byGame.remove(gameId), List.of());
        size -= own.size();
        return own;
    }
}
