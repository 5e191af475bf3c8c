package org.kibitz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Needs;

class RestartIT {
    @Test
    void stoppingLeavesNoEngineAndTheNextRunGoesOnWithTheSameGames(@TempDir Path folder) throws Exception {
        String engine = Needs.stockfish().toString();
        String[] command = {
            "run", "--engine", engine, "--port", "0", "--kafka-port", "0", "--data-dir", folder.toString()
        };
        List<JsonNode> expected = Records.analyse(Games.samples(), engine);
        try (Launched first = Launched.kibitz(command)) {
            first.awaitAddress().push(Games.samples());
            List<ProcessHandle> engines = first.process().descendants().toList();
            assertThat(engines).isNotEmpty();
            first.process().destroy();
            first.status();
            assertThat(engines).noneMatch(ProcessHandle::isAlive);
            assertThat(first.err()).doesNotContain("Exception");
        }
        try (Launched second = Launched.kibitz(command)) {
            second.awaitAddress().awaitRecords(expected);
        }
    }
}
