package org.kibitz.dashboard.rules;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Each source's least delay. Thread-safe. */
public final class LeastDelays {
    /** Zero too, since a listed source's own setting overrules a kept one. */
    private final Map<String, Duration> listed = new HashMap<>();

    private final Map<String, KeptDelay> kept = new HashMap<>();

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
            kept.put(source, new KeptDelay(delay.toMillis(), time));
        }
    }

    /** Takes up a delay that was kept before a restart, unless something newer is known of its source. */
    public synchronized void restore(String source, KeptDelay delay) {
        if (!listed.containsKey(source)) {
            kept.merge(source, delay, (known, saved) -> known.removedAt().isAfter(saved.removedAt()) ? known : saved);
        }
    }

    /** Undoes {@link #restore}, for a delay that turns out to have ended before the restart. */
    public synchronized void discard(String source, KeptDelay delay) {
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

    public synchronized Map<String, KeptDelay> kept() {
        return Map.copyOf(kept);
    }

    synchronized Duration of(String source) {
        KeptDelay left = kept.get(source);
        return left != null ? left.delay() : listed.getOrDefault(source, Duration.ZERO);
    }

    /** Every delay that some source has. */
    synchronized Set<Duration> all() {
        Set<Duration> all = new HashSet<>(listed.values());
        kept.values().forEach(each -> all.add(each.delay()));
        return all;
    }
}
