package org.kibitz.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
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
                // An instance names a source's follower only once it has joined the group.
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

    @Test
    void oneInstanceFollowsASourceAndAnotherTakesOverWhenItDies(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("annex.pgn"), game("annex", "e4"));
        String name = "watch:" + file;
        int kafka = Ports.free();
        try (Launched all = Launched.kibitz(
                "run", "--engine=none", "--port=0", "--kafka-port=" + kafka, "--data-dir=" + folder.resolve("data"))) {
            Api api = all.awaitAddress();
            routesAnswerAsDocumented(api);
            try (Launched older = ingest(name, kafka, Ports.free())) {
                awaitMoves(api, "annex", "e4");
                until(
                        "its status is shared",
                        () -> source(api, name).path("updates").asInt() == 1);
                int port = Ports.free();
                try (Launched younger = ingest(name, kafka, port)) {
                    Api other = new Api(URI.create("http://127.0.0.1:" + port));
                    until("the younger agrees", () -> source(other, name).equals(source(api, name)));
                    assertThat(running(other)).as(younger.err()).isZero();
                    routesAnswerAsDocumented(other);

                    older.process().destroyForcibly().waitFor();
                    Files.writeString(file, game("annex", "e4 c5"));
                    await().atMost(Duration.ofSeconds(30)).until(() -> running(other) == 1);
                    awaitMoves(api, "annex", "e4 c5");
                    assertThat(running(api)).isZero();
                }
            }
        }
    }

    private static Launched ingest(String source, int kafka, int port) throws IOException {
        return Launched.application(
                "ingest-service",
                List.of(
                        "kibitz.ingest.sources=" + source,
                        "kafka.bootstrap.servers=127.0.0.1:" + kafka,
                        "quarkus.http.port=" + port),
                "");
    }

    private static void routesAnswerAsDocumented(Api api) throws Exception {
        assertThat(api.get("/q/openapi").body()).contains("/api/sources/{id}", "/api/pgn", "/api/updates");
        assertThat(postAsForm(api, "/api/pgn", "1. e4 {[%clk 0:01:00] &=+} e5 *"))
                .startsWith("200")
                .contains("\"plies\":2");
        assertThat(postAsForm(api, "/api/pgn", " ".repeat(15 << 20) + "1. d4 *"))
                .startsWith("200");
        assertThat(postAsForm(api, "/api/pgn", " ".repeat(17 << 20)))
                .startsWith("413")
                .contains("16 MB");
        assertThat(postAsForm(api, "/api/pgn", "")).startsWith("400").contains("no games");
        assertThat(postAsForm(api, "/api/updates", "{\"source\":\"a\",\"gameId\":\"g\"}"))
                .isEqualTo("200 {\"accepted\":1}");
        assertThat(postAsForm(api, "/api/updates", "{\"source\":\"a\"}"))
                .startsWith("400")
                .contains("gameId is missing");
        assertThat(postAsForm(api, "/api/sources", "{\"source\":\"fics:x\"}"))
                .startsWith("400")
                .contains("not a kind of source");
        assertThat(api.get("/api/sources").body()).startsWith("{\"sources\":[");
        assertThat(api.get("/api/pgn").statusCode()).isEqualTo(405);
    }

    /** Posts with the content type that curl gives any body, and returns the status and the answer. */
    private static String postAsForm(Api api, String path, String body) throws Exception {
        HttpResponse<String> answer = send(HttpRequest.newBuilder(api.address().resolve(path))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
        return answer.statusCode() + " " + answer.body();
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(request.timeout(Launched.PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
    }

    private static void remove(Api api, String id) throws Exception {
        HttpResponse<String> answer = send(HttpRequest.newBuilder(api.address().resolve("/api/sources/" + id))
                .DELETE());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(204);
    }
}
