package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.Cursor;

/**
 * The games in memory: the recent ones, and older ones that a stream or a channel names. Any thread may get and list;
 * changes need the view's lock.
 */
final class GameCache {
    static final int MOST_FINISHED = 1_000;

    private static final int MOST_ERASED = 10_000;
    private static final Comparator<Slot> BY_USE =
            Comparator.comparing(Slot::usedAt).thenComparing(slot -> slot.game().id());

    private final long maxPlies;
    private final Map<String, Slot> byId = new ConcurrentHashMap<>();
    private final NavigableMap<Cursor, GameHistory> recent = new ConcurrentSkipListMap<>();
    private final NavigableSet<Slot> finished = new TreeSet<>(BY_USE);
    private final NavigableSet<Slot> playing = new TreeSet<>(BY_USE);

    /** The games that have events which wait for the join. */
    private final Set<String> unjoined = new HashSet<>();

    /** The last seq of the games that were deleted lately, which the archive may have yet to erase. */
    private final Map<String, Long> erased = Collections.synchronizedMap(new LinkedHashMap<>());

    private volatile List<AlertHistory> sourceAlerts = List.of();
    private long weight;
    private long plies;

    /** @param usedAt {@link Instant#MIN} for a game that is here only because it is named */
    private record Slot(GameHistory game, Instant usedAt) {}

    GameCache(long maxPlies) {
        this.maxPlies = maxPlies;
    }

    @Nullable
    GameHistory get(String gameId) {
        Slot slot = byId.get(gameId);
        return slot == null ? null : slot.game();
    }

    void put(GameHistory held, Instant usedAt) {
        Slot slot = new Slot(held, usedAt);
        if (!usedAt.equals(Instant.MIN)) {
            recent.put(held.place(), held);
        }
        Slot before = byId.put(held.id(), slot);
        if (before != null) {
            count(before, -1);
            if (!before.game().place().equals(held.place())) {
                recent.remove(before.game().place());
            }
        }
        count(slot, 1);
        erased.remove(held.id());
    }

    /** For a change that does not make the game any more recent, such as its review. */
    void replace(GameHistory held) {
        put(held, requireNonNull(byId.get(held.id())).usedAt());
    }

    void remove(String gameId) {
        Slot slot = byId.remove(gameId);
        if (slot != null) {
            recent.remove(slot.game().place());
            count(slot, -1);
        }
    }

    void erase(String gameId, long lastSeq) {
        erased.put(gameId, lastSeq);
        if (erased.size() > MOST_ERASED) {
            erased.remove(erased.keySet().iterator().next());
        }
        remove(gameId);
    }

    @Nullable
    Long erasedUpTo(String gameId) {
        return erased.get(gameId);
    }

    /**
     * Over the limit of plies the finished games go first, oldest first, then those that have been quiet longest.
     *
     * @param seenUpTo a finished game that is merely one too many stays until delayed viewers have passed its end
     * @param quietSince a game goes that has not been heard of since
     * @param needed games that stay in any case
     */
    void evict(Instant seenUpTo, Instant quietSince, Predicate<String> needed) {
        evict(
                finished,
                needed,
                slot -> isFull()
                        || !slot.usedAt().isAfter(quietSince)
                        || (finished.size() > MOST_FINISHED && !slot.usedAt().isAfter(seenUpTo)));
        evict(playing, needed, slot -> isFull() || !slot.usedAt().isAfter(quietSince));
    }

    boolean isFull() {
        return weight > maxPlies && byId.size() > 1;
    }

    /** In the order of the list. */
    NavigableMap<Cursor, GameHistory> recent() {
        return recent;
    }

    List<GameHistory> all() {
        return byId.values().stream().map(Slot::game).toList();
    }

    /** Every recent game that the filter may match, in the order of the list; for one that names a game, that alone. */
    Collection<GameHistory> among(Filter filter) {
        return filter.gameId() == null
                ? recent.values()
                : Stream.ofNullable(get(filter.gameId())).toList();
    }

    /** The games with an event that had come by that time and still waits for the join. */
    List<GameHistory> unjoinedSince(Instant time) {
        return unjoined.stream()
                .map(id -> requireNonNull(get(id)))
                .filter(held -> held.unjoinedSince(time) != null)
                .toList();
    }

    /** The alerts that no game holds, oldest first. */
    List<AlertHistory> sourceAlerts() {
        return sourceAlerts;
    }

    /** Drops the oldest, so that there is always room for one more. */
    void setSourceAlerts(List<AlertHistory> alerts) {
        sourceAlerts = alerts.stream()
                .skip(Math.max(0, alerts.size() + 1 - AlertHistory.MOST))
                .toList();
    }

    int games() {
        return byId.size();
    }

    long plies() {
        return plies;
    }

    private void evict(NavigableSet<Slot> queue, Predicate<String> needed, Predicate<Slot> due) {
        for (Slot slot = queue.isEmpty() ? null : queue.first();
                slot != null && due.test(slot);
                slot = queue.higher(slot)) {
            if (!needed.test(slot.game().id())) {
                remove(slot.game().id());
            }
        }
    }

    private void count(Slot slot, int sign) {
        GameHistory held = slot.game();
        // Whoever opens old games must not push live ones out.
        weight += slot.usedAt().equals(Instant.MIN) ? 0 : (long) sign * held.weight();
        plies += (long) sign * held.newest().plies();
        Set<Slot> queue = held.overAt().equals(Instant.MAX) ? playing : finished;
        if (sign < 0) {
            queue.remove(slot);
            unjoined.remove(held.id());
            return;
        }
        queue.add(slot);
        if (!held.ahead().isEmpty()) {
            unjoined.add(held.id());
        }
    }
}
