package org.kibitz.dashboard.review;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The plies that viewers have lately said they are looking at. Thread-safe. */
public final class ViewedPlies {
    static final int MOST = 64;
    static final Duration HOLDS_FOR = Duration.ofSeconds(30);

    private final InstantSource clock;

    /** The latest first. */
    private final Deque<View> views = new ArrayDeque<>();

    private record View(String gameId, int ply, Instant at) {}

    public ViewedPlies(InstantSource clock) {
        this.clock = clock;
    }

    /** @param ply 0 for the game as a whole */
    public synchronized void add(String gameId, int ply) {
        views.removeIf(view -> view.ply() == ply && view.gameId().equals(gameId));
        views.addFirst(new View(gameId, ply, clock.instant()));
        if (views.size() > MOST) {
            views.removeLast();
        }
    }

    /** A copy, with the latest game first, and in each game the latest ply. */
    synchronized Map<String, List<Integer>> byGame() {
        Instant lapsed = clock.instant().minus(HOLDS_FOR);
        views.removeIf(view -> !view.at().isAfter(lapsed));
        Map<String, List<Integer>> games = new LinkedHashMap<>();
        views.forEach(view ->
                games.computeIfAbsent(view.gameId(), id -> new ArrayList<>()).add(view.ply()));
        return games;
    }
}
