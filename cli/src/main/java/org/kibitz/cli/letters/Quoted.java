package org.kibitz.cli.letters;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;

/** Turns a letter back into the record that it quotes. */
final class Quoted {
    private Quoted() {}

    /**
     * Empty if the letter only names the record. One with no value and no headers may be either that or a tombstone's,
     * and a tombstone is not to be sent on a guess.
     *
     * @throws IllegalArgumentException if its Base64 is none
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
