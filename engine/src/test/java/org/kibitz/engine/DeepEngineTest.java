package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Position;
import org.kibitz.testing.Scripts;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeepEngineTest {
    /** The first search goes on until it is stopped, by when it has spent 400 nodes. */
    private static final String UNTIL_STOPPED = "echo \"$rest\" >> \"$0.asked\"; if [ -e \"$0.busy\" ]; then "
            + Scripts.ANSWER + "; else : > \"$0.busy\"; read -r word; echo \"$word\" >> \"$0.asked\";"
            + " echo 'info depth 9 score cp 11 nodes 400 pv d2d4'; echo 'bestmove d2d4'; fi";

    private static final RootPosition START = RootPosition.of(Position.initial());

    @TempDir
    Path folder;

    private DeepEngine engine(String onGo, BooleanSupplier room, Duration timeout) throws IOException {
        return new DeepEngine(List.of(), Scripts.engine(folder.resolve("engine"), onGo), room, false, timeout);
    }

    private boolean hasBegun() {
        return Files.exists(folder.resolve("engine.busy"));
    }

    @Test
    void aSearchThatIsNoLongerWantedIsStoppedAndTheEngineKept() throws IOException {
        try (DeepEngine engine = engine(UNTIL_STOPPED, () -> true, Duration.ofHours(1))) {
            assertThat(engine.search(START, 1000, 3, () -> !hasBegun())).isNull();
            assertThat(engine.search(START, 2000, 3, () -> true).depth()).isEqualTo(3);
        }
        assertThat(folder.resolve("engine.asked")).hasContent("nodes 1000\nstop\nnodes 2000");
        assertThat(Files.readAllLines(folder.resolve("engine.pids"))).hasSize(1);
    }

    @Test
    void itGivesWayToQuickSearchesAndThenSpendsOnlyTheNodesThatAreLeft() throws IOException {
        AtomicInteger refusals = new AtomicInteger();
        BooleanSupplier room = () -> !hasBegun() || refusals.incrementAndGet() > 2;
        try (DeepEngine engine = engine(UNTIL_STOPPED, room, Duration.ofHours(1))) {
            assertThat(engine.search(START, 1000, 3, () -> true).depth()).isEqualTo(9);
        }
        assertThat(folder.resolve("engine.asked")).hasContent("nodes 1000\nstop\nnodes 600");
    }

    @Test
    void withNoRoomNoEngineIsEvenStarted() throws IOException {
        AtomicInteger asked = new AtomicInteger();
        try (DeepEngine engine = engine(Scripts.ANSWER, () -> asked.incrementAndGet() < 0, Duration.ofHours(1))) {
            assertThat(engine.search(START, 1000, 3, () -> asked.get() < 2)).isNull();
        }
        assertThat(folder.resolve("engine.pids")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "exit 3, it ended with status 3",
        "sleep 600, it gave no answer within",
        "echo info depth 1 score cp lots pv e2e4; echo bestmove e2e4, cannot be read",
        "echo \"bestmove (none)\", it gave no score"
    })
    void anEngineThatFailsIsReplacedAndASecondFailureIsNamed(String fault, String cause) throws IOException {
        String onGo = "if [ -e \"$0.mended\" ]; then " + Scripts.ANSWER + "; else " + fault + "; fi";
        Duration timeout = Duration.ofSeconds(fault.startsWith("sleep") ? 1 : 60);
        try (DeepEngine engine = engine(onGo, () -> true, timeout)) {
            assertThatThrownBy(() -> engine.search(START, 1000, 3, () -> true))
                    .isInstanceOf(EngineException.class)
                    .hasMessageContainingAll("failed twice", cause);
            Files.createFile(folder.resolve("engine.mended"));
            assertThat(engine.search(START, 1000, 3, () -> true).depth()).isEqualTo(3);
        }
        assertThat(Files.readAllLines(folder.resolve("engine.pids"))).hasSize(3);
    }
}
