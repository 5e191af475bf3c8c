package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Needs;

class RestartIT {
    @TempDir
    Path folder;

    private Launched run(String option) throws IOException {
        String engine = Needs.stockfish().toString();
        return Launched.kibitz(
                "run", "--engine=" + engine, "--port=0", "--kafka-port=0", "--data-dir=" + folder, option);
    }

    @Test
    void aRunThatIsKilledGoesOnWithTheSameGamesAndOneThatIsStoppedLeavesNoEngine() throws Exception {
        List<JsonNode> expected =
                Records.analyse(Games.samples(), Needs.stockfish().toString());
        // Closing is SIGKILL, and comes while the moves are on their way.
        try (Launched first = run("--speed=1")) {
            Api api = first.awaitAddress();
            try (Launched rival = run("--retention=1s")) {
                assertThat(rival.status()).isEqualTo(2);
                assertThat(rival.err().lines()).singleElement().asString().contains("Another Kibitz is using");
            }
            assertThat(folder.resolve("retention")).as("nobody has chosen one").doesNotExist();
            api.push(Games.samples());
        }
        try (Launched second = run("--retention=90d")) {
            second.awaitAddress().awaitRecords(expected);
            String said = second.err();
            assertThat(said).contains("The topics now keep games for 90d");
            List<ProcessHandle> engines = second.process().descendants().toList();
            assertThat(engines).isNotEmpty();
            second.process().destroy();
            second.status();
            assertThat(engines).noneMatch(ProcessHandle::isAlive);
            assertThat(second.err().substring(said.length())).doesNotContain("Exception");
            assertThat(folder.resolve("retention")).hasContent("90d");
        }
    }
}
