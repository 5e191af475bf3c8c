package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.events.Message;

/** Deep results and alerts that were read before the move or game that they are about. Bounded; not thread-safe. */
final class Early {
    private static final int MOST_GAMES = 2_000;
    private static final int MOST_A_GAME = 64;

    private final Map<String, List<Message>> byGame = new LinkedHashMap<>();

    void add(String gameId, Message message) {
        List<Message> waiting = byGame.computeIfAbsent(gameId, id -> new ArrayList<>());
        if (waiting.size() == MOST_A_GAME) {
            waiting.remove(0);
        }
        waiting.add(message);
        if (byGame.size() > MOST_GAMES) {
            byGame.remove(byGame.keySet().iterator().next());
        }
    }

    List<Message> take(String gameId) {
        return requireNonNullElse(byGame.remove(gameId), List.of());
    }
}
