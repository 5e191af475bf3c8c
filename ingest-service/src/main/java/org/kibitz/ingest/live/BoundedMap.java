package org.kibitz.ingest.live;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map that forgets its oldest entries, so that a source can run for ever. */
public final class BoundedMap<V> {
    private static final int MOST = 50_000;

    private final Map<String, V> entries = new LinkedHashMap<>();

    public @Nullable V get(String key) {
        return entries.get(key);
    }

    public List<String> keys() {
        return List.copyOf(entries.keySet());
    }

    /** Returns the value that this replaces. */
    public @Nullable V put(String key, V value) {
        V old = entries.remove(key);
        entries.put(key, value);
        if (entries.size() > MOST) {
            entries.remove(entries.keySet().iterator().next());
        }
        return old;
    }
}
