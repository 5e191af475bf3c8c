package org.kibitz.messaging;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.CBORGenerator;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/**
 * A write-back cache of objects in front of a task's store. Most values are replaced or deleted between two commits, and
 * so are never serialized; Kafka Streams' own cache holds bytes. Values must be immutable. For the task's thread.
 */
final class StateCache {
    /** As CBOR. The objects take two or three times that. */
    private static final int MAX_CLEAN_BYTES = 2 << 20;

    private static final int ENTRY_OVERHEAD_BYTES = 100;

    private static final ObjectMapper CBOR = CBORMapper.builder()
            .enable(CBORGenerator.Feature.LENIENT_UTF_ENCODING)
            .addModule(new JavaTimeModule())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final KeyValueStore<String, byte[]> store;
    private final Runnable onWrite;
    private final Map<String, Write> dirty = new HashMap<>();
    private final Map<String, Cached> clean = new LinkedHashMap<>(16, 0.75f, true);
    private long cleanBytes;

    /**
     * @param value null deletes
     * @param fresh whether the key is known to have had no value, so that deleting it again need leave no trace
     */
    record Write(@Nullable Object value, boolean fresh) {}

    private record Cached(Object value, int bytes) {}

    /** @param onWrite must see to it that {@link #flush} is called before the next commit */
    StateCache(KeyValueStore<String, byte[]> store, Runnable onWrite) {
        this.store = store;
        this.onWrite = onWrite;
    }

    <V> @Nullable V get(String key, Class<V> type) {
        Write write = dirty.get(key);
        if (write != null) {
            return type.cast(write.value());
        }
        Cached known = clean.get(key);
        if (known != null) {
            return type.cast(known.value());
        }
        byte[] bytes = store.get(key);
        if (bytes == null) {
            return null;
        }
        try {
            V value = CBOR.readValue(bytes, type);
            cache(key, value, bytes.length);
            return value;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the stored state " + key, e);
        }
    }

    void put(String key, Object value) {
        write(key, new Write(value, false));
    }

    void delete(String key) {
        write(key, new Write(null, false));
    }

    void write(String key, Write write) {
        Write before = dirty.get(key);
        boolean fresh = before == null ? write.fresh() : before.fresh();
        evict(key);
        if (fresh && write.value() == null) {
            dirty.remove(key);
        } else {
            dirty.put(key, new Write(write.value(), fresh));
        }
        onWrite.run();
    }

    /** The first keys from {@code from} up to {@code to}, both included, in order. */
    List<String> keys(String from, String to, int limit) {
        flush();
        List<String> keys = new ArrayList<>();
        try (KeyValueIterator<String, byte[]> found = store.range(from, to)) {
            while (keys.size() < limit && found.hasNext()) {
                keys.add(found.next().key);
            }
        }
        return keys;
    }

    void flush() {
        dirty.forEach((key, write) -> save(key, write.value()));
        dirty.clear();
    }

    private void save(String key, @Nullable Object value) {
        if (value == null) {
            store.put(key, null);
            return;
        }
        try {
            byte[] bytes = CBOR.writeValueAsBytes(value);
            store.put(key, bytes);
            cache(key, value, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the state " + key, e);
        }
    }

    private void cache(String key, Object value, int bytes) {
        clean.put(key, new Cached(value, bytes + ENTRY_OVERHEAD_BYTES));
        cleanBytes += bytes + ENTRY_OVERHEAD_BYTES;
        while (cleanBytes > MAX_CLEAN_BYTES) {
            evict(clean.keySet().iterator().next());
        }
    }

    private void evict(String key) {
        Cached gone = clean.remove(key);
        cleanBytes -= gone == null ? 0 : gone.bytes();
    }
}
