package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;

/** Where a record was read, and what it held: all that a dead letter needs but the cause. */
public final class Origin {
    private static final System.Logger LOG = System.getLogger(Origin.class.getName());

    private final String topic;
    private final int partition;
    private final long offset;
    private final byte @Nullable [] key;
    private final byte @Nullable [] value;

    Origin(String topic, int partition, long offset, byte @Nullable [] key, byte @Nullable [] value) {
        this.topic = topic;
        this.partition = partition;
        this.offset = offset;
        this.key = key;
        this.value = value;
    }

    public static Origin of(ConsumerRecord<byte[], byte[]> record) {
        return new Origin(record.topic(), record.partition(), record.offset(), record.key(), record.value());
    }

    /** Logs the cause, and gives the dead letter to publish. */
    public DeadLetter reject(String service, String cause) {
        LOG.log(
                System.Logger.Level.WARNING,
                topic + "-" + partition + "@" + offset + ": " + cause.replaceAll("\\p{Cntrl}", " "));
        String text = value == null ? null : asText(value);
        String base64 =
                value == null || text != null ? null : Base64.getEncoder().encodeToString(value);
        return new DeadLetter(
                service, topic, partition, offset, key == null ? null : new String(key, UTF_8), text, base64, cause);
    }

    private static @Nullable String asText(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return null;
        }
    }
}
