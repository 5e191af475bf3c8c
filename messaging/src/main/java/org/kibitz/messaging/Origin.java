package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Json;
import org.kibitz.events.WholeText;

/** Where a record was read, and what it held: all that a dead letter needs but the cause. */
public final class Origin {
    private static final System.Logger LOG = System.getLogger(Origin.class.getName());
    private static final int LONGEST_CAUSE = 2_000;

    /** For the letter's own headers and the batch round it, and for a value that compression makes longer. */
    private static final int MARGIN_BYTES = 16 << 10;

    /** A process has one cluster, and so one such limit. */
    private static volatile int topicLimit = Cluster.MAX_RECORD_BYTES;

    private final String topic;
    private final int partition;
    private final long offset;
    private final byte @Nullable [] key;
    private final byte @Nullable [] value;
    private final @Nullable Headers headers;
    private boolean omitted;

    Origin(String topic, int partition, long offset, byte @Nullable [] key, byte @Nullable [] value) {
        this(topic, partition, offset, key, value, null);
    }

    Origin(
            String topic,
            int partition,
            long offset,
            byte @Nullable [] key,
            byte @Nullable [] value,
            @Nullable Headers headers) {
        this.topic = topic;
        this.partition = partition;
        this.offset = offset;
        this.key = key;
        this.value = value;
        this.headers = headers;
    }

    public static Origin of(ConsumerRecord<byte[], byte[]> record) {
        return new Origin(
                record.topic(), record.partition(), record.offset(), record.key(), record.value(), record.headers());
    }

    /** A record that was too large to carry this far. Its letter only names it, and is not taken for a tombstone's. */
    static Origin omitted(String topic, int partition, long offset) {
        Origin origin = new Origin(topic, partition, offset, null, null);
        origin.omitted = true;
        return origin;
    }

    /** Sets the largest record that the dead letters topic takes. */
    static void fitInto(int bytes) {
        topicLimit = Math.min(bytes, Cluster.MAX_RECORD_BYTES);
    }

    /** Logs the cause, and gives the dead letter to publish. It fits its topic, if need be by only naming the record. */
    public DeadLetter reject(String service, String cause) {
        String brief = cause.length() <= LONGEST_CAUSE ? cause : WholeText.cut(cause, LONGEST_CAUSE) + "...";
        LOG.log(
                System.Logger.Level.WARNING,
                topic + "-" + partition + "@" + offset + ": " + brief.replaceAll("\\p{Cntrl}", " "));
        int room = topicLimit - MARGIN_BYTES;
        if (!omitted && length(key) + length(value) <= room) {
            DeadLetter whole = whole(service, brief);
            if (Json.write(whole).length + length(key) <= room) {
                return whole;
            }
        }
        return new DeadLetter(
                service,
                topic,
                partition,
                offset,
                null,
                null,
                null,
                null,
                null,
                true,
                false,
                brief + "; the record is too large to quote");
    }

    private DeadLetter whole(String service, String cause) {
        Quote ofKey = Quote.of(key);
        Quote ofValue = Quote.of(value);
        List<DeadLetter.RecordHeader> kept = headers == null
                ? null
                : Arrays.stream(headers.toArray()).map(Origin::quote).toList();
        return new DeadLetter(
                service,
                topic,
                partition,
                offset,
                ofKey.text(),
                ofKey.base64(),
                ofValue.text(),
                ofValue.base64(),
                kept,
                false,
                false,
                cause);
    }

    private static DeadLetter.RecordHeader quote(Header header) {
        Quote value = Quote.of(header.value());
        return new DeadLetter.RecordHeader(header.key(), value.text(), value.base64());
    }

    private static long length(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes.length;
    }

    private record Quote(@Nullable String text, @Nullable String base64) {
        static Quote of(byte @Nullable [] bytes) {
            if (bytes == null) {
                return new Quote(null, null);
            }
            try {
                return new Quote(
                        UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), null);
            } catch (CharacterCodingException e) {
                return new Quote(null, Base64.getEncoder().encodeToString(bytes));
            }
        }
    }
}
