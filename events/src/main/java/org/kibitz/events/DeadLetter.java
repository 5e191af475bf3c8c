package org.kibitz.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record that could not be used, whole, with the cause. Bytes are given as text if they are UTF-8, and else in the
 * field of the same name with {@code Base64} after it. Both are null where the record had none, as a tombstone has no
 * value.
 *
 * @param headers null if they were not kept
 * @param omitted whether the record was too large to quote, so that only its place tells what it held
 * @param partlyUsed whether the service went on with a part of it, such as the moves before an illegal one
 */
public record DeadLetter(
        String service,
        String topic,
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String keyBase64,
        @Nullable String value,
        @Nullable String valueBase64,
        @Nullable List<RecordHeader> headers,
        boolean omitted,
        boolean partlyUsed,
        String cause)
        implements Message {

    /** One of the record's headers. A name can come more than once. */
    public record RecordHeader(
            String name, @Nullable String value, @Nullable String valueBase64) {
        public RecordHeader {
            Required.value(name, "name");
        }
    }

    public DeadLetter {
        Required.text(service, "service");
        Required.text(topic, "topic");
        Required.value(cause, "cause");
        if (partition < 0 || offset < 0) {
            throw new IllegalArgumentException("partition and offset cannot be negative");
        }
        headers = headers == null ? null : Required.each(headers, "headers");
    }

    public DeadLetter asPartlyUsed() {
        return new DeadLetter(
                service, topic, partition, offset, key, keyBase64, value, valueBase64, headers, omitted, true, cause);
    }

    @Override
    public String messageKey() {
        return key == null ? topic : key;
    }

    @Override
    public String messageId() {
        return service + ":" + topic + ":" + partition + ":" + offset;
    }

    @Override
    public String messageType() {
        return "dead-letter";
    }
}
