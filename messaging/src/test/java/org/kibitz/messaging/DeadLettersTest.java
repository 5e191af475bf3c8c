package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.DeadLetter.RecordHeader;
import org.kibitz.events.Json;

class DeadLettersTest {
    private static DeadLetter letter(byte[] key, byte[] value) {
        return DeadLetters.of(new ConsumerRecord<>("t", 2, 7, key, value), "eval", "bad");
    }

    @AfterEach
    void restore() {
        DeadLetters.setTopicLimit(Cluster.MAX_RECORD_BYTES);
    }

    @Test
    void aLetterKeepsKeyAndHeadersThatAreNotText() {
        ConsumerRecord<byte[], byte[]> record = new ConsumerRecord<>("t", 2, 7, new byte[] {-1}, null);
        record.headers().add("a", "é".getBytes(UTF_8)).add("a", new byte[] {-2}).add("b", null);
        DeadLetter letter = Json.read(Json.write(DeadLetters.of(record, "eval", "bad")), DeadLetter.class);
        assertThat(letter.key()).isNull();
        assertThat(letter.keyBase64()).isEqualTo("/w==");
        assertThat(letter.omitted()).isFalse();
        assertThat(letter.headers())
                .containsExactly(
                        new RecordHeader("a", "é", null),
                        new RecordHeader("a", null, "/g=="),
                        new RecordHeader("b", null, null));
    }

    @Test
    void aRecordThatEscapesMakeTooLargeIsOnlyNamed() {
        assertThat(letter(null, new byte[1 << 20]).value()).hasSize(1 << 20);
        DeadLetter named = letter(null, new byte[2 << 20]);
        assertThat(named.omitted()).isTrue();
        assertThat(named.messageId()).isEqualTo("eval:t:2:7");
        assertThat(Json.write(named)).hasSizeLessThan(1_000);
        assertThat(DeadLetters.of(
                        InputRecord.of(new ConsumerRecord<>("t", 2, 7, null, new byte[9]))
                                .limitedTo(8),
                        "eval",
                        "bad"))
                .isEqualTo(named);
    }

    @Test
    void theKeyCountsTwiceAgainstTheTopicsOwnLimit() {
        DeadLetters.setTopicLimit(100_000);
        byte[] text = "k".repeat(60_000).getBytes(UTF_8);
        assertThat(letter(null, text).omitted()).isFalse();
        assertThat(letter(text, null).omitted()).isTrue();
        assertThat(letter(text, null).messageKey()).isEqualTo("t");
    }
}
