package org.kibitz.messaging;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;

/**
 * A record as it stood on the topic that it was first read from. It may be stored.
 *
 * @param oversize the record's size if it was too large to bring along, else 0
 * @param writtenMs its producer's word for the time
 * @param timeMs when the stage takes it to have come
 */
record Arrival(
        String topic,
        int partition,
        long offset,
        @Nullable ByteBuffer key,
        @Nullable ByteBuffer value,
        List<Field> fields,
        long oversize,
        long writtenMs,
        long timeMs) {

    /** A header. */
    record Field(String name, @Nullable ByteBuffer value) {}

    static Arrival of(Record<byte[], byte[]> record, RecordMetadata at, long timeMs) {
        return new Arrival(
                at.topic(),
                at.partition(),
                at.offset(),
                wrap(record.key()),
                wrap(record.value()),
                fields(record.headers()),
                0,
                record.timestamp(),
                timeMs);
    }

    static List<Field> fields(Headers headers) {
        List<Field> fields = new ArrayList<>();
        headers.forEach(header -> fields.add(new Field(header.key(), wrap(header.value()))));
        return fields;
    }

    static @Nullable ByteBuffer wrap(byte @Nullable [] bytes) {
        return bytes == null ? null : ByteBuffer.wrap(bytes);
    }

    /** @throws IllegalArgumentException naming why it cannot be used */
    <T> T read(Class<T> type) {
        CloudEvents.checkSize(oversize);
        return CloudEvents.read(headers(), bytes(value), type);
    }

    DeadLetter reject(String service, String cause) {
        if (oversize > 0) {
            return Origin.omitted(topic, partition, offset).reject(service, cause);
        }
        return new Origin(topic, partition, offset, bytes(key), bytes(value), headers()).reject(service, cause);
    }

    private Headers headers() {
        Headers headers = new RecordHeaders();
        fields.forEach(field -> headers.add(field.name(), bytes(field.value())));
        return headers;
    }

    @SuppressWarnings("ByteBufferBackingArray") // Each wraps a whole array.
    private static byte @Nullable [] bytes(@Nullable ByteBuffer buffer) {
        return buffer == null ? null : buffer.array();
    }
}
