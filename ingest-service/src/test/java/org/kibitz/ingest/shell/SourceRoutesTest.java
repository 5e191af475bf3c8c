package org.kibitz.ingest.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Json;
import org.kibitz.ingest.manage.Instances;

/** The routes on a bare HTTP server. No source is started. */
class SourceRoutesTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Vertx VERTX = Vertx.vertx();
    private static String address;

    @BeforeAll
    static void start() {
        Router router = Router.router(VERTX);
        new SourceRoutes(new Instances().start("samples:").service(), VERTX, false).register(router);
        int port = VERTX.createHttpServer()
                .requestHandler(router)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
        address = "http://127.0.0.1:" + port + "/api/sources";
    }

    @AfterAll
    static void stop() {
        VERTX.close().toCompletionStage().toCompletableFuture().join();
    }

    private static HttpRequest.Builder request(String method, String path, String body) {
        return HttpRequest.newBuilder(URI.create(address + path))
                .timeout(Duration.ofMinutes(1))
                .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
    }

    private static JsonNode answer(int status, HttpRequest.Builder request) throws Exception {
        HttpResponse<String> answer = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(status);
        if (status >= 400) {
            assertThat(answer.headers().firstValue("Content-Type")).contains("application/problem+json");
        }
        return Json.mapper().readTree(answer.body());
    }

    private static void refused(int status, String says, HttpRequest.Builder request) throws Exception {
        assertThat(answer(status, request).path("detail").asText()).contains(says);
    }

    @Test
    void aSourceIsAddedChangedShownAndRemoved() throws Exception {
        String id = answer(201, request("POST", "", "{'source':'lichess.org/tv/blitz'}"))
                .path("id")
                .asText();
        answer(200, request("POST", "", "{'source':'lichess:tv/blitz','timeControl':'40/5400+30:1800+30'}"));
        JsonNode shown = answer(200, request("GET", "", "")).at("/sources/0");
        assertThat(shown).isEqualTo(answer(200, request("GET", "/" + id, "")));
        assertThat(shown.path("name").asText()).isEqualTo("lichess:tv/blitz");
        assertThat(shown.path("state").asText()).isIn("waiting", "running");
        assertThat(shown.path("timeControl").asText()).isEqualTo("40/5400+30:1800+30");
        answer(204, request("DELETE", "?name=lichess:tv/blitz", ""));
        refused(404, "no source", request("DELETE", "/" + id, ""));
    }

    @Test
    void aRefusalNamesItsCause() throws Exception {
        refused(400, "JSON object", request("POST", "", "lichess:tv"));
        refused(400, "source is missing", request("POST", "", "{}"));
        refused(400, "no field delay", request("POST", "", "{'source':'lichess:tv','delay':5}"));
        for (String delay : List.of("-1", "1.5", "'5'", "86400001", "18446744073709551617")) {
            refused(400, "minDelayMs", request("POST", "", "{'source':'lichess:tv','minDelayMs':" + delay + "}"));
        }
        for (String control : List.of("'soon'", "''", "90")) {
            refused(400, "timeControl", request("POST", "", "{'source':'lichess:tv','timeControl':" + control + "}"));
        }
        refused(400, "variant atomic", request("POST", "", "{'source':'lichess:tv/atomic'}"));
        refused(400, "not a kind of source", request("POST", "", "{'source':'fics:x'}"));
        refused(403, "allowed-hosts", request("POST", "", "{'source':'https://other.example/a.pgn'}"));
        refused(403, "allowed-folders", request("POST", "", "{'source':'watch:boards'}"));
        refused(403, "web page", request("POST", "", "{'source':'lichess:tv'}").header("Origin", "https://a.example"));
        refused(413, "16 KB", request("POST", "", " ".repeat(20_000)));
        refused(405, "GET, POST", request("PUT", "", ""));
        refused(400, "name the source", request("DELETE", "", ""));
        refused(409, "command line", request("DELETE", "/samples:", ""));
        assertThat(answer(200, request("GET", "", "")).path("sources")).hasSize(1);
    }
}
