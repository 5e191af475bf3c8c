package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.GameIds;
import org.kibitz.events.Json;

/**
 * Keys each update by its game. Anyone may produce updates, with any key and any client's partitioner, and one game's
 * must still meet in one partition. What cannot be read goes on too, for the stage to reject. The time given here is in
 * the log, and so is the same in a replay.
 */
final class KeyByGame extends ContextualProcessor<byte[], byte[], byte[], byte[]> {
    /** Partition, offset and time on the public topic, and the size of a record that was left there. */
    private static final String READ_AT = "kibitz-read-at";

    private static final String GIVEN_KEY = "kibitz-given-key";

    private record Identified(@Nullable String gameId) {}

    @Override
    public void process(Record<byte[], byte[]> record) {
        RecordMetadata at = context().recordMetadata().orElseThrow();
        long size = size(record);
        boolean fits = size <= CloudEvents.MAX_BYTES;
        Headers headers = fits ? record.headers() : new RecordHeaders();
        headers.add(GIVEN_KEY, fits ? record.key() : null);
        headers.add(
                READ_AT,
                ByteBuffer.allocate(Integer.BYTES + 3 * Long.BYTES)
                        .putInt(at.partition())
                        .putLong(at.offset())
                        .putLong(record.timestamp())
                        .putLong(fits ? 0 : size)
                        .array());
        byte[] value = fits ? record.value() : null;
        context().forward(new Record<>(keyOf(value), value, context().currentSystemTimeMs(), headers));
    }

    /** What a record that has passed through here was on the public topic. */
    static Arrival original(Record<byte[], byte[]> record, String topic) {
        Headers headers = record.headers();
        ByteBuffer at = ByteBuffer.wrap(headers.lastHeader(READ_AT).value());
        int partition = at.getInt();
        long offset = at.getLong();
        long writtenMs = at.getLong();
        List<Arrival.Field> fields = Arrival.fields(headers);
        return new Arrival(
                topic,
                partition,
                offset,
                Arrival.wrap(headers.lastHeader(GIVEN_KEY).value()),
                Arrival.wrap(record.value()),
                List.copyOf(fields.subList(0, fields.size() - 2)),
                at.getLong(),
                writtenMs,
                record.timestamp());
    }

    private static long size(Record<byte[], byte[]> record) {
        long size = length(record.key()) + length(record.value());
        for (var header : record.headers()) {
            size += header.key().length() + length(header.value()) + 2;
        }
        return size;
    }

    private static long length(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes.length;
    }

    private static byte[] keyOf(byte @Nullable [] value) {
        try {
            String gameId = Json.read(value, Identified.class).gameId();
            return gameId == null
                    ? new byte[0]
                    : GameIds.given(GameIds.safe(gameId)).getBytes(UTF_8);
        } catch (BadJsonException e) {
            return new byte[0];
        }
    }
}
