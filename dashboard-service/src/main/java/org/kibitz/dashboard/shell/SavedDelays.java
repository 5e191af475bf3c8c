package org.kibitz.dashboard.shell;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.rules.MinDelays;
import org.kibitz.dashboard.rules.RemovedSourceDelay;

/**
 * Keeps removed sources' delays among the operator's orders, because compaction takes them off the topic of sources.
 * For one thread.
 */
final class SavedDelays {
    static final String KEYS = "delays/";

    private final MinDelays delays;
    private final BiConsumer<String, @Nullable Object> operatorLog;
    private final Map<String, RemovedSourceDelay> saved = new HashMap<>();

    SavedDelays(MinDelays delays, BiConsumer<String, @Nullable Object> operatorLog) {
        this.delays = delays;
        this.operatorLog = operatorLog;
    }

    /** @param delay null for a tombstone */
    void readBack(String source, @Nullable RemovedSourceDelay delay) {
        RemovedSourceDelay earlier = saved.remove(source);
        if (earlier != null) {
            delays.discard(source, earlier);
        }
        if (delay != null) {
            saved.put(source, delay);
            delays.restore(source, delay);
        }
    }

    /** Writes what has changed since the last call. */
    void save() {
        Map<String, RemovedSourceDelay> kept = delays.kept();
        for (String source : Set.copyOf(saved.keySet())) {
            if (!kept.containsKey(source)) {
                saved.remove(source);
                operatorLog.accept(KEYS + source, null);
            }
        }
        kept.forEach((source, delay) -> {
            if (!delay.equals(saved.put(source, delay))) {
                operatorLog.accept(KEYS + source, delay);
            }
        });
    }
}
