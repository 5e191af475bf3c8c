package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.cli.server.Ports;
import org.kibitz.testing.Needs;

/** The review of finished games, on a whole server. */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReviewIT {
    @TempDir
    Path folder;

    private Launched run(String engine) throws IOException {
        return Launched.application(
                "cli",
                List.of("kibitz.review.nodes=60000"),
                "",
                "run",
                "--engine=" + engine,
                "--port=0",
                "--kafka-port=" + Ports.free(),
                "--data-dir=" + folder);
    }

    private static JsonNode awaitJson(Api api, String path, String pointer, String value) {
        return await().atMost(Launched.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .until(
                        () -> Records.parse(api.get(path).body()),
                        json -> json.at(pointer).asText().equals(value));
    }

    @Test
    void gamesThatCameWithNoEngineAreReviewedAfterARestartWithOne() throws Exception {
        String engine = Needs.stockfish().toString();
        String over;
        String open;
        try (Launched first = run("none")) {
            Api api = first.awaitAddress();
            over = "/api/games/"
                    + api.push(Games.blitz("1", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", "1-0"))
                            .get(0);
            open = "/api/games/" + api.push(Games.blitz("2", "f3 e5 g4", "*")).get(0);
            assertThat(awaitJson(api, over, "/result", "1-0").get("review").isNull())
                    .isTrue();
            awaitJson(api, open, "/last/eval/tier", "classifier");
            awaitJson(api, "/api/operations", "/review/plies", "10");

            assertRefused(api.post(over + "/review", ""), 409, "no engine");
            assertRefused(api.post(open + "/review", ""), 409, "finished game");
            assertRefused(api.post("/api/games/unknown/review", ""), 404, "no game");
            assertRefused(api.get(over + "/review?ply=last"), 400, "ply must be");
            assertRefused(api.get(over + "/review?delay=3600"), 404, "no game");
            first.process().destroy();
            first.status();
        }
        try (Launched second = run(engine)) {
            Api api = second.awaitAddress();
            awaitJson(api, over, "/review/total", "7");
            assertThat(api.post(over + "/review", "").statusCode()).isEqualTo(202);
            awaitJson(api, over + "/review?ply=6", "/done", "7");

            JsonNode game = awaitJson(api, over, "/accuracy/marks/black/blunders", "1");
            assertThat(game.at("/records/5/deep/judgement").asText()).isEqualTo("blunder");
            assertThat(game.at("/records/5/deep/outcome/white").asDouble()).isGreaterThan(0.5);
            assertThat(game.at("/last/deep/mate").asInt(-1)).isZero();
            assertThat(game.at("/last/deep/outcome").isObject()).isFalse();
            assertThat(api.get(over + "/export.pgn").body()).contains("Nf6 $4");
            awaitJson(api, open, "/last/deep/judgement", "blunder");
            awaitJson(api, "/api/operations", "/review/games", "0");
            awaitJson(api, "/api/engine", "/review/finished", "10");

            assertThat(second.err()).doesNotContain("Exception");
        }
    }

    private static void assertRefused(HttpResponse<String> answer, int status, String cause) {
        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(Records.parse(answer.body()).get("detail").asText()).contains(cause);
    }
}
