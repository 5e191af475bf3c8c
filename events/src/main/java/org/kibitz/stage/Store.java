package org.kibitz.stage;

import org.jspecify.annotations.Nullable;

/** What a stage remembers. Values are records that Jackson can write and read; a stored value is never changed. */
public interface Store {
    <V> @Nullable V get(String key, Class<V> type);

    void put(String key, Object value);

    void delete(String key);
}
