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
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.processor.internals.ProcessorRecordContext;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.internals.WrappedStateStore;
import org.jspecify.annotations.Nullable;

/**
 * A task's state as objects, which go to disk and to the changelog as CBOR only when the task commits. Most values are
 * replaced or deleted before that, and most reads are of what was written a moment ago. Values must be immutable. For
 * the task's thread.
 *
 * <p>Kafka Streams has no public hook before a commit, so this stands in the place of its own cache.
 */
final class HeldState extends WrappedStateStore<KeyValueStore<String, byte[]>, String, byte[]> {
    /** As CBOR. The objects take two or three times that. */
    private static final int REMEMBERED_BYTES = 2 << 20;

    private static final int BYTES_AN_ENTRY = 100;

    private static final ObjectMapper CBOR = CBORMapper.builder()
            .enable(CBORGenerator.Feature.LENIENT_UTF_ENCODING)
            .addModule(new JavaTimeModule())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final Map<String, Write> unsaved = new HashMap<>();
    private final Map<String, Remembered> recent = new LinkedHashMap<>(16, 0.75f, true);
    private long recentBytes;
    private @Nullable InternalProcessorContext<?, ?> task;

    /**
     * @param value null deletes
     * @param fresh whether the key is known to have had no value, so that deleting it again need leave no trace
     */
    record Write(@Nullable Object value, boolean fresh) {}

    private record Remembered(Object value, int bytes) {}

    HeldState(KeyValueStore<String, byte[]> disk) {
        super(disk);
    }

    <V> @Nullable V get(String key, Class<V> type) {
        Write write = unsaved.get(key);
        if (write != null) {
            return type.cast(write.value());
        }
        Remembered known = recent.get(key);
        if (known != null) {
            return type.cast(known.value());
        }
        byte[] bytes = wrapped().get(key);
        if (bytes == null) {
            return null;
        }
        try {
            V value = CBOR.readValue(bytes, type);
            remember(key, value, bytes.length);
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
        Write before = unsaved.get(key);
        boolean fresh = before == null ? write.fresh() : before.fresh();
        forget(key);
        if (fresh && write.value() == null) {
            unsaved.remove(key);
        } else {
            unsaved.put(key, new Write(write.value(), fresh));
        }
    }

    /** The first keys from {@code from} up to {@code to}, both included, in order. */
    List<String> keys(String from, String to, int most) {
        flushCache();
        List<String> keys = new ArrayList<>();
        try (KeyValueIterator<String, byte[]> found = wrapped().range(from, to)) {
            while (keys.size() < most && found.hasNext()) {
                keys.add(found.next().key);
            }
        }
        return keys;
    }

    @Override
    public void init(StateStoreContext context, StateStore root) {
        clearCache();
        task = (InternalProcessorContext<?, ?>) context;
        super.init(context, root);
    }

    @Override
    public void flushCache() {
        if (task == null || unsaved.isEmpty()) {
            return;
        }
        // The changelog takes its time from the record in hand, and at a commit there is none.
        ProcessorRecordContext inHand = task.recordContext();
        task.setRecordContext(
                new ProcessorRecordContext(task.currentSystemTimeMs(), -1, -1, null, new RecordHeaders()));
        try {
            unsaved.forEach((key, write) -> save(key, write.value()));
            unsaved.clear();
        } finally {
            task.setRecordContext(inHand);
        }
    }

    @Override
    public void clearCache() {
        unsaved.clear();
        recent.clear();
        recentBytes = 0;
    }

    @Override
    public void close() {
        clearCache();
        super.close();
    }

    private void save(String key, @Nullable Object value) {
        if (value == null) {
            wrapped().put(key, null);
            return;
        }
        try {
            byte[] bytes = CBOR.writeValueAsBytes(value);
            wrapped().put(key, bytes);
            remember(key, value, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the state " + key, e);
        }
    }

    private void remember(String key, Object value, int bytes) {
        recent.put(key, new Remembered(value, bytes + BYTES_AN_ENTRY));
        recentBytes += bytes + BYTES_AN_ENTRY;
        while (recentBytes > REMEMBERED_BYTES) {
            forget(recent.keySet().iterator().next());
        }
    }

    private void forget(String key) {
        Remembered gone = recent.remove(key);
        recentBytes -= gone == null ? 0 : gone.bytes();
    }
}
