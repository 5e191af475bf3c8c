package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;

/**
 * The recent games, in memory as well as in the archive: those under way, and the last to finish. Over a number of plies
 * the finished ones go first, oldest first, then those that have been quiet longest. Any thread may get, find and count;
 * all else needs the view's lock.
 */
final class GameCache {
    static final int MOST_FINISHED = 1_000;

    private static final Comparator<Slot> BY_USE =
            Comparator.comparing(Slot::usedAt).thenComparing(slot -> slot.game().id());

    private final Disk disk;
    private final Archive archive;
    private final Catalog catalog;
    private final long maxPlies;
    private final Map<String, Slot> byId = new ConcurrentHashMap<>();
    private final NavigableSet<Cursor> inOrder = new TreeSet<>();
    private final NavigableSet<Slot> finished = new TreeSet<>(BY_USE);
    private final NavigableSet<Slot> playing = new TreeSet<>(BY_USE);

    /** The games that may have events ahead which are not stored. */
    private final Set<String> unsaved = new HashSet<>();

    /** The games that have events ahead. */
    private final Set<String> unjoined = new HashSet<>();

    private long weight;
    private long plies;

    private record Slot(HeldGame game, Instant usedAt) {}

    GameCache(Disk disk, Archive archive, Catalog catalog, long maxPlies) {
        this.disk = disk;
        this.archive = archive;
        this.catalog = catalog;
        this.maxPlies = maxPlies;
    }

    /** Takes up the games that were here when the last process ended, unless they have been quiet since that time. */
    void restore(Instant expiredBy) {
        List<String> ids = new ArrayList<>();
        try (Rows rows = disk.rows(Table.SHELVED.key())) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                ids.add(rows.key().restAsText());
            }
        }
        for (String id : ids) {
            HeldGame held = find(id);
            if (held != null && held.touched().isAfter(expiredBy)) {
                place(new Slot(held, held.touched()));
                makeRoom();
            }
        }
    }

    /** Null unless it is in memory. */
    @Nullable
    HeldGame get(String gameId) {
        Slot slot = byId.get(gameId);
        return slot == null ? null : slot.game();
    }

    /** From memory or else from disk, where it stays. */
    @Nullable
    HeldGame find(String gameId) {
        HeldGame held = get(gameId);
        if (held != null) {
            return held;
        }
        Head head = catalog.head(gameId);
        return head == null || head.deleted() ? null : archive.load(head.place());
    }

    /** Whether it was deleted, and only its id is left. */
    boolean erased(String gameId) {
        Head head = byId.containsKey(gameId) ? null : catalog.head(gameId);
        return head != null && head.deleted();
    }

    /** Finds a game that will be needed again soon. */
    @Nullable
    HeldGame fetch(String gameId, Instant now) {
        HeldGame held = find(gameId);
        if (held != null && !byId.containsKey(gameId)) {
            put(new Batch(), held, now);
        }
        return held;
    }

    /** Writes the batch, which holds what is new of the game, and only then shows the game. */
    void put(Batch batch, HeldGame held, Instant usedAt) {
        if (!byId.containsKey(held.id())) {
            batch.put(Table.SHELVED.key().rest(held.id()));
        }
        disk.write(batch);
        place(new Slot(held, usedAt));
        makeRoom();
    }

    /** As {@link #put}, for a change that does not make the game any more recent, such as its review. */
    void replace(Batch batch, HeldGame held) {
        disk.write(batch);
        Slot slot = byId.get(held.id());
        if (slot != null) {
            place(new Slot(held, slot.usedAt()));
            makeRoom();
        }
    }

    /** Takes the game out of memory once the batch is written. */
    void remove(Batch batch, String gameId) {
        batch.delete(Table.SHELVED.key().rest(gameId)).then(() -> {
            Slot slot = byId.remove(gameId);
            if (slot != null) {
                inOrder.remove(slot.game().place());
                unsaved.remove(gameId);
                unjoined.remove(gameId);
                count(slot, -1);
            }
        });
    }

    boolean crowded() {
        return finished.size() > MOST_FINISHED;
    }

    /** Lets go of the finished games that are too many, unless a delayed viewer has yet to pass their end. */
    void trim(Instant seenUpTo) {
        while (crowded() && !finished.first().usedAt().isAfter(seenUpTo)) {
            evict(finished.first().game());
        }
    }

    /** Adds what only memory has. */
    void save(Batch batch) {
        unsaved.forEach(id -> requireNonNull(get(id)).ahead().forEach(ahead -> archive.add(batch, ahead)));
        batch.then(unsaved::clear);
    }

    /** Every recent game that the filter may match, in the order of the list; for one that names a game, that alone. */
    List<HeldGame> among(Filter filter) {
        return filter.gameId() == null
                ? inOrder.stream()
                        .map(place -> requireNonNull(get(place.gameId())))
                        .toList()
                : Stream.ofNullable(find(filter.gameId())).toList();
    }

    /** The games with an event that had come by that time and still waits for the join. */
    List<HeldGame> unjoinedSince(Instant time) {
        return unjoined.stream()
                .map(id -> requireNonNull(get(id)))
                .filter(held -> held.unjoinedSince(time) != null)
                .toList();
    }

    int games() {
        return byId.size();
    }

    long plies() {
        return plies;
    }

    private void place(Slot slot) {
        HeldGame held = slot.game();
        Slot before = byId.put(held.id(), slot);
        if (before == null) {
            inOrder.add(held.place());
        } else {
            count(before, -1);
        }
        count(slot, 1);
        if (held.ahead().isEmpty()) {
            unsaved.remove(held.id());
            unjoined.remove(held.id());
        } else {
            unsaved.add(held.id());
            unjoined.add(held.id());
        }
    }

    private void count(Slot slot, int sign) {
        HeldGame held = slot.game();
        weight += (long) sign * held.weight();
        plies += (long) sign * held.newest().plies();
        Set<Slot> queue = held.overAt().equals(Instant.MAX) ? playing : finished;
        if (sign > 0) {
            queue.add(slot);
        } else {
            queue.remove(slot);
        }
    }

    private void makeRoom() {
        while (weight > maxPlies && byId.size() > 1) {
            evict((finished.isEmpty() ? playing : finished).first().game());
        }
    }

    private void evict(HeldGame held) {
        Batch batch = new Batch();
        held.ahead().forEach(ahead -> archive.add(batch, ahead));
        remove(batch, held.id());
        disk.write(batch);
    }
}
