package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * A record that could not be used, whole, with the cause.
 *
 * @param value the record's value if it is UTF-8 text
 * @param valueBase64 the value if it is not; both are null for a tombstone
 */
public record DeadLetter(
        String service,
        String topic,
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String value,
        @Nullable String valueBase64,
        String cause)
        implements Message {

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
