package org.kibitz.stage;

import org.jspecify.annotations.Nullable;

/** What a stage remembers. Values are records that Jackson can write and read; a stored value is never changed. */
public interface Store {
    <V> @Nullable V get(String key, Class<V> type);

    void put(String key, Object value);

    /** As {@link #put}, for a key that has no value. It costs less if the key is soon deleted. */
    default void add(String key, Object value) {
        put(key, value);
    }

    void delete(String key);

    /** No game that has expired from this store had a higher {@code seq}. */
    default long expiredSeq() {
        return 0;
    }
}
