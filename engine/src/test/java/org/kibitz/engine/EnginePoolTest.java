package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.testing.Scripts;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EnginePoolTest {
    private static final Duration DEADLINE = Duration.ofSeconds(1);

    private static final SearchPriority BACKFILL = SearchPriority.now(SearchPriority.Urgency.BACKFILL);

    @TempDir
    Path folder;

    private EnginePool start(String onGo, Duration deadline) throws IOException {
        return EnginePool.start(Scripts.engine(folder.resolve("engine"), onGo), 1, 100, deadline);
    }

    private static CompletableFuture<SearchResult> search(EnginePool pool, int halfmoves, int moveNumber) {
        return pool.search(Search.probe(Fen.parse(Fen.INITIAL.replace("0 1", halfmoves + " " + moveNumber))), BACKFILL);
    }

    private static String once(String fault) {
        return "if [ -e \"$0.failed\" ]; then " + Scripts.ANSWER + "; else : > \"$0.failed\"; " + fault + "; fi";
    }

    @Test
    void anEngineThatYieldsMayTakeLongerToStartThanToSearch() throws IOException {
        Path slow = Scripts.write(
                folder.resolve("slow"), "sleep 2; exec " + Scripts.engine(folder.resolve("engine"), Scripts.ANSWER));
        try (UciEngine engine = UciEngine.start(List.of("nice"), slow, "", DEADLINE)) {
            assertThat(engine.name()).isEqualTo("Fake 1");
        }
        assertThatThrownBy(() -> UciEngine.start(slow, Duration.ofMillis(100)))
                .hasMessageContaining("no answer within 100 ms");
    }

    @AfterEach
    void noEngineIsLeft() throws IOException {
        Path pids = folder.resolve("engine.pids");
        for (String pid : Files.exists(pids) ? Files.readAllLines(pids) : List.<String>of()) {
            await().pollDelay(Duration.ZERO)
                    .until(() -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exit 3",
                "sleep 600",
                "yes chatter",
                "head -c 100000 /dev/zero",
                "echo 'info depth 1 score cp ??? pv e2e4'",
                "echo 'bestmove (none)'"
            })
    void anEngineThatFailsOnceIsReplacedAndTheSearchRepeated(String fault) throws IOException {
        try (EnginePool pool = start(once(fault), DEADLINE)) {
            var first = search(pool, 0, 1);
            var second = search(pool, 1, 9);
            assertThat(first.join().best().score().value()).isEqualTo(25);
            assertThat(second.join()).isEqualTo(first.join());
            assertThat(pool.restarts()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"exit 3, it ended with status 3", "sleep 600, it gave no answer within 1000 ms"})
    void aSecondFailureFailsThatPositionOnly(String fault, String cause) throws IOException {
        String onGo = "if [ -e \"$0.mended\" ]; then " + Scripts.ANSWER + "; else " + fault + "; fi";
        try (EnginePool pool = start(onGo, DEADLINE)) {
            assertThatThrownBy(search(pool, 0, 1)::join)
                    .cause()
                    .isInstanceOf(EngineException.class)
                    .hasMessageContainingAll("failed twice on rnbqkbnr/", cause);
            Files.createFile(folder.resolve("engine.mended"));
            assertThat(search(pool, 0, 1).join().best().move()).isEqualTo("e2e4");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "20 25 900 900, 8000, true, 25",
        "20 200 210 900, 16000, true, 210",
        "20 200 20 200 200, 32000, false, 200"
    })
    void aSearchDoublesItsNodesUntilTwoStepsAgree(String scores, int nodes, boolean settled, int score)
            throws IOException {
        String onGo = "echo $rest >> \"$0.steps\"; step=$((step + 1)); echo info depth 3 score cp $(echo " + scores
                + " | cut -d' ' -f$step) pv e2e4; echo bestmove e2e4";
        try (EnginePool pool = start(onGo, UciEngine.DEADLINE)) {
            SearchResult result = pool.search(
                            new Search(RootPosition.of(Position.initial()), new SearchLimits(4000, 32_000, 1)),
                            BACKFILL)
                    .join();
            assertThat(result.nodes()).isEqualTo(nodes);
            assertThat(result.settled()).isEqualTo(settled);
            assertThat(result.best().score().value()).isEqualTo(score);
            assertThat(Files.readAllLines(folder.resolve("engine.steps")).stream()
                            .mapToInt(step -> Integer.parseInt(step.replace("nodes ", "")))
                            .sum())
                    .isEqualTo(nodes);
        }
    }

    @Test
    void theCacheMindsTheHalfmoveClockButNotTheMoveNumber() throws IOException {
        try (EnginePool pool = start(Scripts.ANSWER, UciEngine.DEADLINE)) {
            search(pool, 0, 1).join();
            search(pool, 0, 30).join();
            search(pool, 8, 30).join();
            assertThat(pool.searches()).isEqualTo(2);
            assertThat(pool.cacheHits()).isEqualTo(1);
        }
    }

    @Test
    void closingCancelsTheSearchUnderWayAndThoseWaiting() throws IOException {
        EnginePool pool = start(": > \"$0.busy\"; sleep 600", Duration.ofHours(1));
        var running = search(pool, 0, 1);
        var waiting = search(pool, 1, 9);
        await().until(() -> Files.exists(folder.resolve("engine.busy")));
        pool.close();
        await().until(() -> running.isCancelled() && waiting.isCancelled());
        assertThat(pool.restarts()).isZero();
    }

    @Test
    void aFinishedPositionNeverReachesTheEngine() throws IOException {
        Position stalemate = Fen.parse("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
        try (EnginePool pool = start("exit 1", UciEngine.DEADLINE)) {
            assertThatThrownBy(() -> pool.search(Search.probe(stalemate), BACKFILL))
                    .hasMessageContaining("no move to search");
        }
    }

    @Test
    void senselessSizesAreRefused() {
        assertThatThrownBy(() -> EnginePool.start(folder, 0, 1)).hasMessageContaining("at least 1, not 0");
        assertThatThrownBy(() -> EnginePool.start(folder, 1, -1)).hasMessageContaining("0 or more, not -1");
    }
}
