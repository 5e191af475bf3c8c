package org.kibitz.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StateCodecTest {
    record Count(int plies) {}

    private final StateCodec codec = new StateCodec();

    @Test
    void whatWasJustWrittenIsNotParsedAgain() {
        Count count = new Count(1);
        assertThat(codec.read("g", codec.write("g", count).clone(), Count.class))
                .isSameAs(count);
    }

    @Test
    void aWriteThatWasNeverCommittedDoesNotComeBack() {
        byte[] committed = codec.write("g", new Count(1));
        codec.write("g", new Count(2));
        assertThat(codec.read("g", committed, Count.class)).isEqualTo(new Count(1));
    }
}
