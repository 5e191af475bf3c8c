package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A running service, as an HTTP client sees it. */
record Api(URI address) {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    HttpResponse<String> get(String path) throws Exception {
        return CLIENT.send(request(path).build(), HttpResponse.BodyHandlers.ofString());
    }

    /** Sends the content type that curl sends when given none. */
    HttpResponse<String> post(String path, String body) throws Exception {
        return CLIENT.send(
                request(path)
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    Stream<String> lines(String path) throws Exception {
        return CLIENT.send(request(path).build(), HttpResponse.BodyHandlers.ofLines())
                .body();
    }

    /** Pushes PGN, and gives the games' ids. */
    List<String> push(String pgn) throws Exception {
        HttpResponse<String> answer = post("/api/pgn", pgn);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return Records.parse(answer.body()).findValuesAsText("gameId");
    }

    JsonNode game(String id) throws Exception {
        return Records.parse(get("/api/games/" + id).body());
    }

    List<JsonNode> records(String id) throws Exception {
        List<JsonNode> records = new ArrayList<>();
        game(id).path("records").forEach(records::add);
        return records;
    }

    /** Waits until every game has as many whole records as expected, then checks that they are the expected ones. */
    void awaitRecords(List<JsonNode> expected) throws Exception {
        for (Map.Entry<String, List<JsonNode>> game : Records.byGame(expected).entrySet()) {
            await().alias("the records of " + game.getKey())
                    .atMost(Launched.PATIENCE)
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(300))
                    .until(() -> Records.whole(records(game.getKey())).equals(Records.whole(game.getValue())));
            assertThat(Records.comparable(records(game.getKey())))
                    .containsExactlyElementsOf(Records.comparable(game.getValue()));
        }
    }

    void awaitReady() {
        await().alias(address + " is ready")
                .atMost(Launched.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .until(() -> get("/q/health/ready").statusCode() == 200);
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(address.resolve(path)).timeout(Duration.ofSeconds(60));
    }
}
