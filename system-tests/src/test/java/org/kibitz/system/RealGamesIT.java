package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.cli.server.Ports;
import org.kibitz.testing.Needs;

/** A real broadcast through the whole pipeline, read as its users read it. */
class RealGamesIT {
    @Test
    void everyPlyOfTheCandidatesReachesEveryTopicInOrderAndEqualsAnalyse(@TempDir Path folder) throws Exception {
        String file = Needs.data("broadcasts/lichess-candidates-2024.pgn").toString();
        String engine = Needs.stockfish().toString();
        List<JsonNode> expected = Records.lines(Launched.kibitz("analyse", file, "--engine", engine, "--effort", "0.1")
                .result());
        assertThat(expected).hasSize(5134);
        assertThat(Records.byGame(expected)).hasSize(56);

        int kafka = Ports.free();
        try (Launched run = Launched.kibitz(
                "run",
                file,
                "--speed",
                "max",
                "--engine",
                engine,
                "--effort",
                "0.1",
                "--port",
                "0",
                "--kafka-port",
                "" + kafka,
                "--data-dir",
                folder.toString())) {
            run.awaitAddress().awaitRecords(expected);
            for (String topic : List.of("moves", "evals", "timings", "ratings", "records")) {
                assertThat(Records.plies(Records.topic("127.0.0.1:" + kafka, "kibitz." + topic)))
                        .as(topic)
                        .isEqualTo(Records.plies(expected));
            }
            assertThat(Records.topic("127.0.0.1:" + kafka, "kibitz.dead-letters"))
                    .isEmpty();
        }
    }
}
