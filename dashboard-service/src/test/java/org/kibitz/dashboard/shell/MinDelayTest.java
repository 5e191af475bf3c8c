package org.kibitz.dashboard.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinDelayTest {
    @ParameterizedTest
    @CsvSource({"900, 900", "15m, 900", "90s, 90", "0, 0", "PT15M, 900", "1d, 86400"})
    void aBareNumberIsSeconds(String text, int seconds) {
        assertThat(new MinDelay().convert(text)).isEqualTo(Duration.ofSeconds(seconds));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soon", "-5", "25h"})
    void anythingElseIsRefused(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new MinDelay().convert(text))
                .withMessageContaining("such as 15m");
    }
}
