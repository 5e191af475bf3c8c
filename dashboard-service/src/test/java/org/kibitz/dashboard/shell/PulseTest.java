package org.kibitz.dashboard.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class PulseTest {
    private Duration time = Duration.ZERO;
    private final Pulse pulse = new Pulse(() -> time.toNanos());

    private void beatAfter(int seconds) {
        time = time.plusSeconds(seconds);
        pulse.beat();
    }

    @Test
    void aFailureCountsUntilRoundsHaveGoneWellForAWhile() {
        assertThat(pulse.sound()).isTrue();
        pulse.fail();
        beatAfter(1);
        assertThat(pulse.sound()).isFalse();
        beatAfter(2);
        assertThat(pulse.sound()).isTrue();
    }

    @Test
    void aThreadThatHangsIsNotSound() {
        beatAfter(1);
        time = time.plusSeconds(30);
        assertThat(pulse.sound()).isFalse();
    }
}
