package org.kibitz.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.cli.server.Ports;

class SourcesIT {
    private static JsonNode source(Api api, String name) throws Exception {
        HttpResponse<String> answer = api.get("/api/sources?name=" + URLEncoder.encode(name, UTF_8));
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return Records.parse(answer.body());
    }

    private static void until(String what, Callable<Boolean> condition) {
        await().alias(what)
                .atMost(Launched.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .until(condition);
    }

    private static String game(String id, String moves) {
        return "[GameId \"" + id + "\"]\n" + Games.blitz("1", moves, "*");
    }

    private static void awaitMoves(Api api, String id, String moves) {
        until(
                id + " has " + moves,
                () -> api.records(id).stream()
                        .map(each -> each.path("san").asText())
                        .toList()
                        .equals(List.of(moves.split(" "))));
    }

    /** How many sources the instance itself is running. */
    private static int running(Api api) throws Exception {
        return Records.parse(api.get("/q/health/ready").body()).findParents("name").stream()
                .filter(check -> check.path("name").asText().equals("sources"))
                .mapToInt(check -> check.at("/data/running").asInt())
                .sum();
    }

    @Test
    void aSourceAddedOverHttpIsFollowedOnceSurvivesARestartAndLetsGoWhenRemoved(@TempDir Path folder) throws Exception {
        Path boards = Files.createDirectory(folder.resolve("boards"));
        String added = "watch:" + boards;
        String configured = "watch:" + Files.writeString(folder.resolve("stage.pgn"), game("stage", "d4"));
        String allowed = "kibitz.feeds.allowed-folders=" + boards;
        int kafka = Ports.free();
        String[] run = {
            "run",
            configured,
            "--engine",
            "none",
            "--port",
            "0",
            "--kafka-port",
            "" + kafka,
            "--data-dir",
            folder.resolve("data").toString()
        };
        try (Launched first = Launched.application("cli", List.of(allowed), "", run)) {
            Api api = first.awaitAddress();
            assertThat(api.post("/api/sources", "{\"source\": \"watch:" + folder + "\"}")
                            .statusCode())
                    .isEqualTo(403);
            HttpResponse<String> answer = api.post(
                    "/api/sources", "{\"source\": \"" + added + "\", \"timeControl\": \"300+3\", \"minDelayMs\": 0}");
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(201);
            Files.writeString(boards.resolve("games.pgn"), game("board", "e4 e5"));
            awaitMoves(api, "board", "e4 e5");
            assertThat(api.game("board").path("timeControl").asText()).isEqualTo("300+3");
            first.process().destroy();
            first.status();
        }
        Files.writeString(boards.resolve("games.pgn"), game("board", "e4 e5 Nf3"));
        int port = Ports.free();
        List<String> second = List.of(
                allowed,
                "kibitz.ingest.sources=" + configured,
                "kafka.bootstrap.servers=127.0.0.1:" + kafka,
                "quarkus.http.port=" + port);
        try (Launched again = Launched.application("cli", List.of(allowed), "", run)) {
            Api api = again.awaitAddress();
            awaitMoves(api, "board", "e4 e5 Nf3");
            assertThat(source(api, added).path("timeControl").asText()).isEqualTo("300+3");
            try (Launched ingest = Launched.application("ingest-service", second, "")) {
                Api other = new Api(URI.create("http://127.0.0.1:" + port));
                // An instance names a source's follower only once it has weighed its own share.
                until(
                        "the second instance agrees",
                        () -> source(other, added).path("updates").asInt() > 0
                                && source(other, configured).equals(source(api, configured)));
                assertThat(running(api)).isEqualTo(2);
                assertThat(running(other)).as(ingest.err()).isZero();
                remove(other, source(other, added).path("id").asText());
            }
            until("another source may correct the game", () -> {
                api.push(game("board", "e4 c5"));
                return api.records("board").size() == 2;
            });
            assertThat(running(api)).isOne();
        }
    }

    private static void remove(Api api, String id) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(api.address().resolve("/api/sources/" + id))
                .DELETE()
                .build();
        HttpResponse<String> answer = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(204);
    }
}
