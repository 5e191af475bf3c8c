package org.kibitz.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.ingest.PgnEndingTest.update;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.UpdateMove;

class PgnClocksTest {
    private static RunningClocks running(String white, String black, String result) throws IOException {
        return update("[WhiteClock \"%s\"]\n[BlackClock \"%s\"]\n\n1. e4 e5 %s".formatted(white, black, result))
                .runningClocks();
    }

    @Test
    void theClockTagsOfAGameInPlayAreItsRunningClocks() throws IOException {
        assertThat(running("01:25:00", "1:32:10", "*")).isEqualTo(new RunningClocks(5_100_000L, 5_530_000L, null));
        assertThat(running("n/a", "0:00:07", "*")).isEqualTo(new RunningClocks(null, 7000L, null));
        assertThat(running("01:25:00", "1:32:10", "1-0")).isNull();
    }

    @Test
    void startingTimesInTheClockTagsAreNoRunningClocks() throws IOException {
        assertThat(running("0:10:00", "0:07:00", "*")).isNull();
        assertThat(running("5", "7", "*")).isNull();
    }

    @Test
    void onlyTheLastTwoClocksAreProvisional() throws IOException {
        assertThat(update("1. e4 {[%clk 0:05:01]} e5 {[%clk 0:05:01]} 2. Nf3 {[%clk 0:04:51]} *")
                        .moves())
                .extracting(UpdateMove::provisional)
                .containsExactly(false, true, true);
    }
}
