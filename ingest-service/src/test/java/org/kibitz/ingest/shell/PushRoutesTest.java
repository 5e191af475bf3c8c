package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Json;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.ingest.push.Pushes;

/** The routes on a bare HTTP server. Its sink fails for the source called "down". */
class PushRoutesTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Vertx VERTX = Vertx.vertx();
    private static URI alone;
    private static URI besideDashboard;

    private record Settings(Optional<List<String>> sources, String speed, int boards, Duration pushTimeout)
            implements IngestSettings {}

    @BeforeAll
    static void start() {
        alone = serve(Optional.empty());
        besideDashboard = serve(Optional.of("none"));
    }

    @AfterAll
    static void stop() {
        VERTX.close().toCompletionStage().toCompletableFuture().join();
    }

    private static URI serve(Optional<String> ingestUrl) {
        UpdateSink sink = update -> update.source().equals("down")
                ? CompletableFuture.failedFuture(new IllegalStateException("no broker"))
                : CompletableFuture.completedFuture(null);
        Router router = Router.router(VERTX);
        Settings settings = new Settings(Optional.empty(), "1", 1, Duration.ofMinutes(1));
        new PushRoutes(sink, update -> update, settings, VERTX, new SimpleMeterRegistry(), ingestUrl).register(router);
        int port = VERTX.createHttpServer()
                .requestHandler(router)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
        return URI.create("http://127.0.0.1:" + port);
    }

    private static HttpRequest.Builder post(URI server, String path, String body) {
        return HttpRequest.newBuilder(server.resolve(path))
                .timeout(Duration.ofMinutes(2))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static JsonNode taken(HttpRequest.Builder request) throws Exception {
        HttpResponse<String> answer = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return Json.mapper().readTree(answer.body());
    }

    private static HttpResponse<String> refused(int status, String says, HttpRequest.Builder request) throws Exception {
        HttpResponse<String> answer = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(answer.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        assertThat(Json.mapper().readTree(answer.body()).get("detail").asText()).contains(says);
        return answer;
    }

    @Test
    void aBodyCalledAFormIsTakenAsItIs() throws Exception {
        JsonNode game = taken(post(alone, "/api/pgn", "1. e4 {[%clk 0:01:00] &=+} e5 *")
                        .expectContinue(true))
                .at("/games/0");
        assertThat(game.fieldNames()).toIterable().containsExactly("gameId", "plies", "error");
        assertThat(game.get("plies").asInt()).isEqualTo(2);
        assertThat(taken(post(alone, "/api/updates", "{\"source\":\"a\",\"gameId\":\"g\"}")))
                .hasToString("{\"accepted\":1}");
    }

    @Test
    void eachRefusalIsAProblemWithItsStatus() throws Exception {
        refused(400, "no games", post(alone, "/api/pgn", ""));
        refused(400, "gameId is missing", post(alone, "/api/updates", "{\"source\":\"a\"}"));
        refused(405, "only POST", post(alone, "/api/pgn", "").GET());
        HttpResponse<String> down = refused(503, "no broker", post(alone, "/api/pgn?source=down", "1. e4 *"));
        assertThat(down.headers().firstValue("Retry-After")).hasValue("5");
    }

    @Test
    void soIsAMalformedQuery() throws Exception {
        try (Socket socket = new Socket(alone.getHost(), alone.getPort())) {
            String request = "POST /api/pgn?source=100% HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json", "%25");
        }
    }

    @Test
    void bodiesThatAreTooLargeDoNotUseUpTheRoomForOthers() throws Exception {
        String tooLarge = " ".repeat(Pushes.MAX_BYTES + 1);
        for (int i = 0; i < 5; i++) {
            refused(413, "16 MB", post(alone, "/api/pgn", tooLarge));
        }
        assertThat(taken(post(alone, "/api/pgn", tooLarge.substring(8) + "1. e4 *"))
                        .get("games"))
                .hasSize(1);
    }

    @Test
    void aPageIsRefusedUnlessTheDashboardIsThereToJudgeIt() throws Exception {
        refused(403, "dashboard", post(alone, "/api/pgn", "1. e4 *").header("Origin", "https://example.org"));
        assertThat(taken(post(besideDashboard, "/api/pgn", "1. e4 *").header("Origin", besideDashboard.toString()))
                        .get("games"))
                .hasSize(1);
    }
}
