package org.kibitz.messaging;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A stage's state as CBOR. Most of what a stage reads it wrote a moment ago, so the newest values are kept and not parsed
 * again. They are known by their bytes, which holds through an aborted transaction. Values must be immutable. For one
 * thread.
 */
final class StateCodec {
    private static final int REMEMBERED = 2_048;
    private static final ObjectMapper CBOR = CBORMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private record Written(ByteBuffer bytes, Object value) {}

    private final Map<String, Written> newest = new LinkedHashMap<>();

    byte[] write(String key, Object value) {
        byte[] bytes;
        try {
            bytes = CBOR.writeValueAsBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the state " + key, e);
        }
        forget(key);
        newest.put(key, new Written(ByteBuffer.wrap(bytes), value));
        if (newest.size() > REMEMBERED) {
            forget(newest.keySet().iterator().next());
        }
        return bytes;
    }

    <V> V read(String key, byte[] bytes, Class<V> type) {
        Written known = newest.get(key);
        if (known != null && type.isInstance(known.value()) && known.bytes().equals(ByteBuffer.wrap(bytes))) {
            return type.cast(known.value());
        }
        try {
            return CBOR.readValue(bytes, type);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the stored state " + key, e);
        }
    }

    void forget(String key) {
        newest.remove(key);
    }
}
