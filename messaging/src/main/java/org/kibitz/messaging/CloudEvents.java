package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;

/** The headers of a record, in the binary mode of the CloudEvents Kafka binding. */
public final class CloudEvents {
    /** An extension that lets a consumer skip the other mode's events without parsing them. */
    public static final String MODE = "ce_mode";

    /** The largest value that is read or published. With its key and headers it fits Kafka's default limit. */
    public static final int MAX_BYTES = 1_000_000;

    private static final String FORMAT = "ce_formatversion";
    private static final String FORMAT_VERSION = "1";

    private CloudEvents() {}

    /** A message as a record of its topic. */
    public static ProducerRecord<byte[], byte[]> record(TopicNames names, Topic topic, Message message) {
        var record = new ProducerRecord<>(names.of(topic), message.messageKey().getBytes(UTF_8), Json.write(message));
        Headers headers = record.headers();
        add(headers, "ce_specversion", "1.0");
        add(headers, "ce_id", message.messageId());
        add(headers, "ce_source", "/kibitz/" + topic.shortName());
        add(headers, "ce_type", "org.kibitz." + message.messageType());
        add(headers, FORMAT, FORMAT_VERSION);
        add(headers, "content-type", "application/json");
        if (message instanceof GameEvent event) {
            add(headers, MODE, event.mode().name().toLowerCase(Locale.ROOT));
        }
        return record;
    }

    public static @Nullable String text(Headers headers, String name) {
        Header header = headers.lastHeader(name);
        return header == null || header.value() == null ? null : new String(header.value(), UTF_8);
    }

    /**
     * Reads a record's value. A record with no headers counts as the current format.
     *
     * @throws IllegalArgumentException naming why it cannot be used
     */
    public static <T> T read(Headers headers, byte @Nullable [] value, Class<T> type) {
        String format = text(headers, FORMAT);
        if (format != null && !format.equals(FORMAT_VERSION)) {
            throw new IllegalArgumentException(
                    "format version " + format + " is unknown; this Kibitz reads version " + FORMAT_VERSION);
        }
        checkSize(value == null ? 0 : value.length);
        return Json.read(value, type);
    }

    static void checkSize(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "the record has " + bytes + " bytes, and at most " + MAX_BYTES + " are read");
        }
    }

    private static void add(Headers headers, String name, String value) {
        headers.add(name, value.getBytes(UTF_8));
    }
}
