package org.kibitz.stage;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A store for work with no broker. Not thread-safe. */
public final class MemoryStore implements Store {
    private final Map<String, Object> values = new HashMap<>();

    @Override
    public <V> @Nullable V get(String key, Class<V> type) {
        return type.cast(values.get(key));
    }

    @Override
    public void put(String key, Object value) {
        values.put(key, value);
    }

    @Override
    public void delete(String key) {
        values.remove(key);
    }
}
