package org.kibitz.eval.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PatienceTest {
    private boolean stagesLag;
    private final Patience patience = new Patience(Duration.ofMillis(500), () -> stagesLag);

    private long after(int moves, int quickOneIn) {
        IntStream.range(0, moves).forEach(move -> patience.note(move % quickOneIn != 0, 5_000));
        return patience.at(5_000).toMillis();
    }

    @Test
    void itIsZeroOnlyWhileMostMovesFallAndTheStagesLag() {
        stagesLag = true;
        assertThat(after(500, 1)).isEqualTo(500);
        assertThat(after(500, 3)).isZero();
        stagesLag = false;
        assertThat(after(500, 100)).isEqualTo(250);
    }

    @Test
    void itIsHalvedOnlyWhileMostMovesFall() {
        assertThat(after(50, 100)).isEqualTo(500);
        assertThat(after(500, 3)).isEqualTo(250);
        assertThat(patience.at(7_000)).hasMillis(500);
        assertThat(after(100, 1)).isEqualTo(500);
    }
}
