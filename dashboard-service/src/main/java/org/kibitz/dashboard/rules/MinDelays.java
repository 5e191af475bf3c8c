package org.kibitz.dashboard.rules;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Each source's minimum delay. Thread-safe. */
public final class MinDelays {
    /** Zero too, since a listed source's own setting overrules a kept one. */
    private final Map<String, Duration> listed = new HashMap<>();

    private final Map<String, RemovedSourceDelay> kept = new HashMap<>();

    private Duration forAll = Duration.ZERO;

    /** Sets the delay that every source has at least, whether listed or not. Returns whether it is now another. */
    public synchronized boolean setForAll(Duration delay) {
        boolean changed = !forAll.equals(delay);
        forAll = delay;
        return changed;
    }

    /** Returns whether the source's delay is now another. */
    synchronized boolean set(String source, Duration delay) {
        Duration before = of(source);
        listed.put(source, delay.isNegative() ? Duration.ZERO : delay);
        kept.remove(source);
        return !before.equals(of(source));
    }

    /** The source is gone, and its delay is kept until it {@linkplain #expire expires}. */
    public synchronized void remove(String source, Instant time) {
        Duration delay = listed.remove(source);
        if (delay != null && !delay.isZero()) {
            kept.put(source, new RemovedSourceDelay(delay.toMillis(), time));
        }
    }

    /** Takes up a delay that was kept before a restart, unless something newer is known of its source. */
    public synchronized void restore(String source, RemovedSourceDelay delay) {
        if (!listed.containsKey(source)) {
            kept.merge(source, delay, (known, saved) -> known.removedAt().isAfter(saved.removedAt()) ? known : saved);
        }
    }

    /** Undoes {@link #restore}, for a delay that turns out to have ended before the restart. */
    public synchronized void discard(String source, RemovedSourceDelay delay) {
        kept.remove(source, delay);
    }

    /**
     * Returns whether any kept delay has ended.
     *
     * @param needed whether a source has a game that the public has yet to see the end of
     */
    public synchronized boolean expire(Instant now, Predicate<String> needed) {
        return kept.entrySet().removeIf(each -> each.getValue().drained(now) && !needed.test(each.getKey()));
    }

    public synchronized Map<String, RemovedSourceDelay> kept() {
        return Map.copyOf(kept);
    }

    synchronized Duration of(@Nullable String source) {
        RemovedSourceDelay left = kept.get(source);
        Duration own = left != null ? left.delay() : listed.getOrDefault(source, Duration.ZERO);
        return own.compareTo(forAll) > 0 ? own : forAll;
    }

    /** Every delay that some source has. */
    synchronized Set<Duration> all() {
        Set<Duration> all = new HashSet<>(listed.values());
        kept.values().forEach(each -> all.add(each.delay()));
        all.removeIf(delay -> delay.compareTo(forAll) < 0);
        all.add(forAll);
        return all;
    }
}
