package org.kibitz.cli.deadletter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;

/** Rebuilds the original record from the copy in a dead letter. */
final class EmbeddedRecord {
    private EmbeddedRecord() {}

    /**
     * Empty if the dead letter holds no copy. One with no value and no headers counts as holding none: it could be about
     * a tombstone, but a tombstone sent by mistake would delete data.
     *
     * @throws IllegalArgumentException if its Base64 is invalid
     */
    static Optional<ProducerRecord<byte[], byte[]>> in(DeadLetter letter) {
        byte[] value = bytes(letter.value(), letter.valueBase64());
        if (letter.omitted() || (value == null && letter.headers() == null)) {
            return Optional.empty();
        }
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(
                letter.topic(), letter.partition(), bytes(letter.key(), letter.keyBase64()), value);
        if (letter.headers() != null) {
            letter.headers()
                    .forEach(
                            header -> record.headers().add(header.name(), bytes(header.value(), header.valueBase64())));
        }
        return Optional.of(record);
    }

    private static byte @Nullable [] bytes(@Nullable String text, @Nullable String base64) {
        if (base64 != null) {
            return Base64.getDecoder().decode(base64);
        }
        return text == null ? null : text.getBytes(UTF_8);
    }
}
