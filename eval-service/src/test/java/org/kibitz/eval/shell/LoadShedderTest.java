package org.kibitz.eval.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class LoadShedderTest {
    private static final int NONE = 0;
    private static final int STEP_MS = 5;

    private boolean searchesWait = true;
    private long nowMs = 1_000_000;
    private final LoadShedder shedder = new LoadShedder(Duration.ofMillis(500), () -> searchesWait);

    /** Lets moves out for so long, and gives the timeout at the end. */
    private long after(int ms, int waitedMs, int fallsInTen) {
        for (int move = 0; move < ms / STEP_MS; move++) {
            nowMs += STEP_MS;
            shedder.record(move % 10 < fallsInTen, Duration.ofMillis(waitedMs), nowMs);
        }
        return shedder.timeout(nowMs).toMillis();
    }

    @Test
    void aBurstGetsTheWholeLimitAndSoDoesTheNext() {
        assertThat(after(450, 400, NONE)).isEqualTo(500);
        nowMs += 600;
        assertThat(after(450, 400, 1)).isEqualTo(500);
    }

    @Test
    void aQueueThatEmptiesNowAndThenIsNoOverload() {
        for (int round = 0; round < 5; round++) {
            assertThat(after(400, 200, NONE)).isEqualTo(500);
            after(STEP_MS, 20, NONE);
        }
    }

    @Test
    void anOverloadGivesAQuarterUntilMovesStopFallingBack() {
        assertThat(after(600, 200, NONE)).isEqualTo(125);
        assertThat(after(5_000, 100, 1)).isEqualTo(125);
        assertThat(after(1_100, 100, NONE)).isEqualTo(500);
    }

    @Test
    void movesThatArriveLateAtIdleEnginesGetTheWholeLimit() {
        searchesWait = false;
        assertThat(after(5_000, 200, NONE)).isEqualTo(500);
    }

    @Test
    void movesThatArriveLateDoNotProlongAnOverload() {
        assertThat(after(600, 200, NONE)).isEqualTo(125);
        searchesWait = false;
        assertThat(after(1_100, 200, 10)).isEqualTo(500);
    }
}
