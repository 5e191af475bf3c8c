package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Mode;

/**
 * The recent changes in the order of time, from which every event stream is served. It holds no JSON. Backfill is
 * bounded apart, so that it never pushes out a live game's changes. Not thread-safe.
 */
final class RecentChanges {
    /** The most changes that are gone through at once, since the view stands still meanwhile. */
    private static final int MOST_AT_ONCE = 100_000;

    private final NavigableMap<Instant, ViewChange> live = new TreeMap<>();
    private final NavigableMap<Instant, ViewChange> backfill = new TreeMap<>();
    private final long capacity;
    private Instant overflowedUpTo = Instant.MIN;

    RecentChanges(long capacity) {
        this.capacity = Math.max(capacity, MOST_AT_ONCE);
    }

    void add(ViewChange change, Mode mode) {
        NavigableMap<Instant, ViewChange> changes = mode == Mode.LIVE ? live : backfill;
        // Times from the archive are whole milliseconds, and so can be the same for several changes.
        Instant slot = change.at();
        while (changes.putIfAbsent(slot, change) != null) {
            slot = slot.plusNanos(1);
        }
        if (changes.size() > capacity) {
            overflowedUpTo = Collections.max(
                    List.of(overflowedUpTo, changes.pollFirstEntry().getKey()));
        }
    }

    /** Null if there are too many. */
    @Nullable
    List<ViewChange> between(Instant after, Instant upTo) {
        List<ViewChange> found = new ArrayList<>(2);
        for (NavigableMap<Instant, ViewChange> changes : List.of(live, backfill)) {
            for (ViewChange change : changes.subMap(after, false, upTo, true).values()) {
                if (found.size() == MOST_AT_ONCE) {
                    return null;
                }
                found.add(change);
            }
        }
        return found;
    }

    /** Whether a later change has been dropped for lack of room. */
    boolean overflowedAfter(Instant time) {
        return overflowedUpTo.isAfter(time);
    }

    void expire(Instant before) {
        live.headMap(before).clear();
        backfill.headMap(before).clear();
    }
}
