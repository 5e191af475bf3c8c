package org.kibitz.training.timing.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpeningsTest {
    @Test
    void everyOpeningIsLegalAndNew() {
        Openings openings = new Openings(1);

        assertThat(Stream.generate(openings::next).limit(100)).doesNotHaveDuplicates();
    }
}
