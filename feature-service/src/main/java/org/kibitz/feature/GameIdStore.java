package org.kibitz.feature;

import org.jspecify.annotations.Nullable;
import org.kibitz.stage.Store;

/**
 * The state of all the games that producers have given one id. It is kept under that id, and so expires together.
 *
 * @param lastSeq the {@code seq} that a new game counts on from; 0 for the store's own
 */
record GameIdStore(Store store, String givenId, long lastSeq) implements Store {
    /** For a new game that takes over the id of one whose last event had this {@code seq}. */
    GameIdStore after(long seq) {
        return new GameIdStore(store, givenId, seq);
    }

    @Override
    public <V> @Nullable V get(String key, Class<V> type) {
        return store.get(inner(key), type);
    }

    @Override
    public void put(String key, Object value) {
        store.put(inner(key), value);
    }

    @Override
    public void add(String key, Object value) {
        store.add(inner(key), value);
    }

    @Override
    public void delete(String key) {
        store.delete(inner(key));
    }

    @Override
    public long expiredSeq() {
        return lastSeq > 0 ? lastSeq : store.expiredSeq();
    }

    private String inner(String key) {
        return key.startsWith("~", givenId.length()) ? givenId + "#" + key.substring(givenId.length()) : key;
    }
}
