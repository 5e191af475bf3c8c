package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;

/**
 * The games in memory, up to a number of plies. Over it, whole games go: the finished ones first, oldest first, then
 * those that have been quiet longest. Only a start puts a game here, so none is shown without its beginning.
 * Not thread-safe.
 */
final class Shelf {
    private static final int EVICTIONS_REMEMBERED = 50_000;

    private final long maxPlies;
    private final Journal journal;
    private final Map<String, HeldGame> byId = new HashMap<>();
    private final NavigableMap<Cursor, HeldGame> inOrder = new TreeMap<>();
    private final Set<HeldGame> finished = new LinkedHashSet<>();
    private final Set<HeldGame> playing = new LinkedHashSet<>();

    /** How far each evicted game had been joined. Its start may yet come on the other topic, and is old news then. */
    private final Map<String, Long> evicted = new LinkedHashMap<>();

    private long plies;

    Shelf(long maxPlies, Journal journal) {
        this.journal = journal;
        this.maxPlies = maxPlies;
    }

    /** The game, or null if the event was dropped. */
    @Nullable
    HeldGame apply(Topic from, GameEvent event, String json, Instant at) {
        HeldGame held = byId.containsKey(event.gameId()) ? byId.get(event.gameId()) : admit(event);
        if (held == null) {
            return null;
        }
        int before = held.plies();
        if (!held.apply(from, event, json, at)) {
            return null;
        }
        plies += held.plies() - before;
        queueForEviction(held);
        evict();
        return held;
    }

    /** Every game that the filter may match, and for one that names a game no other. */
    Collection<HeldGame> among(Filter filter) {
        return filter.gameId() == null
                ? inOrder.values()
                : Stream.ofNullable(get(filter.gameId())).toList();
    }

    @Nullable
    HeldGame get(String gameId) {
        return byId.get(gameId);
    }

    Collection<HeldGame> after(@Nullable Cursor cursor) {
        return (cursor == null ? inOrder : inOrder.tailMap(cursor, false)).values();
    }

    int games() {
        return byId.size();
    }

    long plies() {
        return plies;
    }

    private @Nullable HeldGame admit(GameEvent event) {
        if (!(event instanceof Start) || event.seq() <= evicted.getOrDefault(event.gameId(), 0L)) {
            return null;
        }
        HeldGame held = new HeldGame(new Cursor(event.receivedAt(), event.gameId()));
        byId.put(event.gameId(), held);
        inOrder.put(held.place(), held);
        return held;
    }

    private void queueForEviction(HeldGame held) {
        playing.remove(held);
        if (held.newest().game().result() == null) {
            finished.remove(held);
            playing.add(held);
        } else {
            finished.add(held);
        }
    }

    private void evict() {
        // A game counts as a ply itself, or games with no moves could pile up without bound.
        while (plies + byId.size() > maxPlies && byId.size() > 1) {
            Set<HeldGame> queue = finished.isEmpty() ? playing : finished;
            HeldGame oldest = queue.iterator().next();
            queue.remove(oldest);
            byId.remove(oldest.place().gameId());
            inOrder.remove(oldest.place());
            journal.remove(oldest);
            plies -= oldest.plies();
            evicted.merge(oldest.place().gameId(), oldest.joined().seq(), Math::max);
            if (evicted.size() > EVICTIONS_REMEMBERED) {
                evicted.remove(evicted.keySet().iterator().next());
            }
        }
    }
}
