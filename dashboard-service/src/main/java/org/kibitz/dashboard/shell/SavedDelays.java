package org.kibitz.dashboard.shell;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.rules.KeptDelay;
import org.kibitz.dashboard.rules.LeastDelays;

/**
 * Keeps removed sources' delays among the operator's orders, because compaction takes them off the topic of sources.
 * For one thread.
 */
final class SavedDelays {
    static final String KEYS = "delays/";

    private final LeastDelays delays;
    private final BiConsumer<String, @Nullable Object> operatorLog;
    private final Map<String, KeptDelay> saved = new HashMap<>();

    SavedDelays(LeastDelays delays, BiConsumer<String, @Nullable Object> operatorLog) {
        this.delays = delays;
        this.operatorLog = operatorLog;
    }

    /** @param delay null for a tombstone */
    void readBack(String source, @Nullable KeptDelay delay) {
        KeptDelay earlier = saved.remove(source);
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
        Map<String, KeptDelay> kept = delays.kept();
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
