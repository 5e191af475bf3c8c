package org.kibitz.ingest.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Position;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchPriority;
import org.kibitz.http.Problem;
import org.kibitz.testing.Scripts;

class OnDemandEngineTest {
    @Test
    void oneProcessStartsOnFirstUseEvenIfItWasMissingBefore(@TempDir Path folder) throws IOException {
        Path program = folder.resolve("engine");
        try (OnDemandEngine engine = new OnDemandEngine(program.toString())) {
            assertThatThrownBy(engine::start).isInstanceOf(Problem.class).hasMessageContaining("no engine at");
            Scripts.engine(program, Scripts.ANSWER);
            SearchPriority priority = SearchPriority.now(SearchPriority.Urgency.INTERACTIVE);
            assertThat(engine.search(Search.probe(Position.initial()), priority)
                            .join()
                            .best()
                            .move())
                    .isEqualTo("e2e4");
            assertThat(engine.start()).isSameAs(engine.start());
            assertThat(engine.start().size()).isEqualTo(1);
        }
    }

    @Test
    void withNoEngineThePlayerIsToldWhatToInstall() {
        assertThatThrownBy(new OnDemandEngine("none")::start)
                .isInstanceOfSatisfying(
                        Problem.class, e -> assertThat(e.status()).isEqualTo(503))
                .hasMessageContaining("apt install stockfish");
    }
}
