package org.kibitz.messaging;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;
import org.kibitz.stage.Store;

/** One call's view of a Kafka Streams store, whose values are CBOR. Its writes take effect only on {@link #commit}. */
final class PendingStore implements Store {
    private static final ObjectMapper CBOR = CBORMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final KeyValueStore<String, byte[]> store;
    private final Map<String, byte @Nullable []> writes = new LinkedHashMap<>();

    PendingStore(KeyValueStore<String, byte[]> store) {
        this.store = store;
    }

    @Override
    public <V> @Nullable V get(String key, Class<V> type) {
        byte[] bytes = writes.containsKey(key) ? writes.get(key) : store.get(key);
        try {
            return bytes == null ? null : CBOR.readValue(bytes, type);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the stored state " + key, e);
        }
    }

    @Override
    public void put(String key, Object value) {
        try {
            writes.put(key, CBOR.writeValueAsBytes(value));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the state " + key, e);
        }
    }

    @Override
    public void delete(String key) {
        writes.put(key, null);
    }

    void commit() {
        writes.forEach(store::put);
    }
}
