package org.kibitz.messaging;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/**
 * A record as it is on the topic that it was first read from. {@link BackfillQueue} stores it, so keep the field names.
 *
 * @param oversize the record's size if it was too large to bring along, else 0
 * @param writtenMs its producer's timestamp
 * @param timeMs the time that expiry goes by
 */
record InputRecord(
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

    static InputRecord of(Record<byte[], byte[]> record, RecordMetadata at, long timeMs) {
        return new InputRecord(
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

    static InputRecord of(ConsumerRecord<byte[], byte[]> record) {
        return new InputRecord(
                record.topic(),
                record.partition(),
                record.offset(),
                wrap(record.key()),
                wrap(record.value()),
                fields(record.headers()),
                0,
                record.timestamp(),
                record.timestamp());
    }

    static List<Field> fields(Headers headers) {
        List<Field> fields = new ArrayList<>();
        headers.forEach(header -> fields.add(new Field(header.key(), wrap(header.value()))));
        return fields;
    }

    static @Nullable ByteBuffer wrap(byte @Nullable [] bytes) {
        return bytes == null ? null : ByteBuffer.wrap(bytes);
    }

    /** About the bytes of its key, value and headers. */
    long size() {
        long size = (long) length(key) + length(value);
        for (Field field : fields) {
            size += field.name().length() + length(field.value()) + 2;
        }
        return size;
    }

    /** Itself, or only its place and size if it is larger than this. */
    InputRecord limitedTo(int bytes) {
        return size() <= bytes
                ? this
                : new InputRecord(topic, partition, offset, null, null, List.of(), size(), writtenMs, timeMs);
    }

    static int length(@Nullable ByteBuffer buffer) {
        return buffer == null ? 0 : buffer.remaining();
    }

    /** @throws IllegalArgumentException naming why it cannot be used */
    <T> T read(Class<T> type) {
        CloudEvents.checkSize(oversize);
        return CloudEvents.read(headers(), bytes(value), type);
    }

    Headers headers() {
        Headers headers = new Record<>(null, null, 0).headers();
        fields.forEach(field -> headers.add(field.name(), bytes(field.value())));
        return headers;
    }

    @SuppressWarnings("ByteBufferBackingArray") // Each wraps a whole array.
    static byte @Nullable [] bytes(@Nullable ByteBuffer buffer) {
        return buffer == null ? null : buffer.array();
    }
}
