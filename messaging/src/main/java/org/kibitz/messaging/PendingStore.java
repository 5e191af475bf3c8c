package org.kibitz.messaging;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;
import org.kibitz.stage.Store;

/** One call's view of a Kafka Streams store. Its writes take effect only on {@link #commit}. */
final class PendingStore implements Store {
    private final StateCodec codec;
    private final KeyValueStore<String, byte[]> store;
    private final Map<String, byte @Nullable []> writes = new LinkedHashMap<>();

    PendingStore(KeyValueStore<String, byte[]> store, StateCodec codec) {
        this.codec = codec;
        this.store = store;
    }

    @Override
    public <V> @Nullable V get(String key, Class<V> type) {
        byte[] bytes = writes.containsKey(key) ? writes.get(key) : store.get(key);
        return bytes == null ? null : codec.read(key, bytes, type);
    }

    @Override
    public void put(String key, Object value) {
        writes.put(key, codec.write(key, value));
    }

    @Override
    public void delete(String key) {
        codec.forget(key);
        writes.put(key, null);
    }

    void commit() {
        writes.forEach(store::put);
    }
}
