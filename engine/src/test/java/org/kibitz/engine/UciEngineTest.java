package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.testing.Scripts;

class UciEngineTest {
    @TempDir
    Path folder;

    private UciEngine.BestMove play(String onGo) throws IOException {
        try (UciEngine engine = UciEngine.startForGames(Scripts.engine(folder.resolve("engine"), onGo))) {
            assertThat(engine.setOption("Skill Level", 3)).isFalse();
            engine.newGame();
            return engine.play(Position.initial(), List.of(), "nodes 100", Duration.ofSeconds(10));
        }
    }

    @Test
    void aGamesMoveComesWithTheLastCountOfNodes() throws IOException {
        assertThat(
                        play(
                                "echo 'info nodes 7'; echo 'info depth 2 nodes 120'; echo 'info string nodes 9'; echo 'bestmove e2e4'"))
                .isEqualTo(new UciEngine.BestMove(Uci.parse(Position.initial(), "e2e4"), 120));
    }

    @Test
    void anIllegalMoveOrADeadEngineIsNamed() {
        assertThatThrownBy(() -> play("echo 'bestmove e2e5'")).hasMessageContainingAll("Fake 1", "e2e5");
        assertThatThrownBy(() -> play("exit 3")).hasMessageContaining("status 3");
    }
}
