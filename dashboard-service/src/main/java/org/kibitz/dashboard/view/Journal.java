package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.Collection;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The recent changes by the time that the view learnt of them, from which delayed and resumed streams are served. No
 * two have the same time. Not thread-safe.
 */
final class Journal {
    private final NavigableMap<Instant, Change> changes = new TreeMap<>();
    private final long capacity;
    private Instant forgottenUpTo = Instant.EPOCH;

    /**
     * @param game null for an alert about a source
     * @param source of such an alert
     * @param json the event's data, with its kind
     */
    record Change(
            Instant at, @Nullable HeldGame game, @Nullable String source, String kind, String json) {}

    Journal(long capacity) {
        this.capacity = capacity;
    }

    /** The first time from this one on that no change has. */
    Instant free(Instant time) {
        NavigableMap<Instant, Change> sameMilli = changes.subMap(time, true, time.plusMillis(1), false);
        return sameMilli.isEmpty() ? time : sameMilli.lastKey().plusNanos(1);
    }

    void add(Change change) {
        changes.put(change.at(), change);
    }

    void remove(HeldGame evicted) {
        evicted.history().forEach(moment -> changes.remove(moment.at()));
    }

    Collection<Change> between(Instant after, Instant upTo) {
        return changes.subMap(after, false, upTo, true).values();
    }

    boolean holdsAllAfter(Instant time) {
        return !forgottenUpTo.isAfter(time);
    }

    /** Forgets the changes before that time, and the oldest beyond its capacity. */
    void forgetBefore(Instant time) {
        while (!changes.isEmpty()
                && (changes.size() > capacity || changes.firstKey().isBefore(time))) {
            Change oldest = changes.pollFirstEntry().getValue();
            if (oldest.at().isAfter(forgottenUpTo)) {
                forgottenUpTo = oldest.at();
            }
            if (oldest.game() != null) {
                oldest.game().forgetBefore(oldest.at());
            }
        }
    }
}
