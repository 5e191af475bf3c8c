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
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Json;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.ingest.push.PushService;

/** The routes on a bare HTTP server. Its sink fails, hangs or refuses for the sources so called. */
class PushRoutesTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Vertx VERTX = Vertx.vertx();
    private static URI alone;
    private static URI besideDashboard;
    private static volatile String obstacle;

    private record Settings(
            Optional<List<String>> sources, String speed, int boards, Duration pushTimeout, Optional<String> encoding)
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
        return serve(ingestUrl, Duration.ofMinutes(1));
    }

    private static URI serve(Optional<String> ingestUrl, Duration timeout) {
        UpdateSink sink = update -> switch (update.source()) {
            case "down" -> CompletableFuture.failedFuture(new IllegalStateException("no broker"));
            case "silent" -> new CompletableFuture<>();
            case "large" ->
                CompletableFuture.runAsync(
                        () -> {
                            throw new UpdateSink.TooLarge(update);
                        },
                        CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS));
            default -> CompletableFuture.completedFuture(null);
        };
        Router router = Router.router(VERTX);
        Settings settings = new Settings(Optional.empty(), "1", 1, timeout, Optional.empty());
        new PushRoutes(sink, update -> update, () -> obstacle, settings, VERTX, new SimpleMeterRegistry(), ingestUrl)
                .register(router);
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
    void aContentTypeMayNameTheEncoding() throws Exception {
        HttpRequest.Builder czech = post(alone, "/api/pgn", "")
                .POST(HttpRequest.BodyPublishers.ofByteArray("[White \"Kučera\"]\n1. e4 *".getBytes("cp1250")));
        assertThat(taken(czech).get("warnings").toString()).contains("charset=NAME");
        assertThat(taken(czech.setHeader("Content-Type", "text/plain; charset=binary"))
                        .get("warnings"))
                .hasSize(1);
        assertThat(taken(czech.setHeader("Content-Type", "text/plain;Charset=\"cp1250\"; a=b"))
                        .get("warnings"))
                .isEmpty();
        refused(400, "no known encoding", czech.setHeader("Content-Type", "text/plain; charset=czech"));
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
    void aSmallPushIsAnsweredOnlyOnceAllOfItIsHeld() throws Exception {
        URI hasty = serve(Optional.empty(), Duration.ofMillis(50));
        String both = "[{\"source\":\"a\",\"gameId\":\"g\"},{\"source\":\"%s\",\"gameId\":\"h\"}]";
        HttpResponse<String> late = refused(503, "in time", post(hasty, "/api/updates", both.formatted("silent")));
        assertThat(late.headers().firstValue("Retry-After")).hasValue("5");
        refused(503, "no broker", post(alone, "/api/updates", both.formatted("down")));
        refused(413, "game h is larger than", post(alone, "/api/updates", both.formatted("large")));
        refused(413, "max.message.bytes", post(alone, "/api/pgn?source=large", "1. e4 *"));
        assertThat(taken(post(alone, "/api/updates", both.formatted("b")))).hasToString("{\"accepted\":2}");
    }

    @Test
    void nothingIsSentWhileKafkaIsKnownToBeAway() throws Exception {
        obstacle = "Kafka does not answer";
        try {
            refused(503, "nothing of the push was taken", post(alone, "/api/pgn", "1. e4 *"));
            refused(503, obstacle, post(alone, "/api/updates", "{\"source\":\"a\",\"gameId\":\"g\"}"));
        } finally {
            obstacle = null;
        }
    }

    @Test
    void bodiesThatAreTooLargeDoNotUseUpTheRoomForOthers() throws Exception {
        String tooLarge = " ".repeat(PushService.MAX_BYTES + 1);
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
