package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.GameIds;
import org.kibitz.events.Json;

/**
 * Keys each update by its game. Anyone may produce updates, with any key and any client's partitioner, and one game's
 * must still meet in one partition. What cannot be read goes on as it is, for the stage to reject.
 */
final class KeyByGame extends ContextualProcessor<byte[], byte[], byte[], byte[]> {
    /** Partition and offset on the public topic, for a dead letter to name. */
    static final String READ_AT = "kibitz-read-at";

    private record Identified(@Nullable String gameId) {}

    private final Commits commits;

    KeyByGame(Commits commits) {
        this.commits = commits;
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        RecordMetadata at = context().recordMetadata().orElseThrow();
        Headers headers = record.headers();
        CloudEvents.add(headers, READ_AT, at.partition() + "@" + at.offset());
        context().forward(new Record<>(keyOf(record), record.value(), record.timestamp(), headers));
        commits.commitSoon(context(), record.timestamp());
    }

    private static byte[] keyOf(Record<byte[], byte[]> record) {
        byte[] given = Objects.requireNonNullElse(record.key(), new byte[0]);
        try {
            String gameId = Json.read(record.value(), Identified.class).gameId();
            return gameId == null ? given : GameIds.safe(gameId).getBytes(UTF_8);
        } catch (BadJsonException e) {
            return given;
        }
    }
}
