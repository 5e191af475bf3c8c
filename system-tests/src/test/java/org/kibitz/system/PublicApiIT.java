package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tokens, hiding, delay, alerts and channels, on the real pipeline. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PublicApiIT {
    private static final String TOKEN = "operator-0123456789";
    private static final String[] OPERATOR = {"Authorization", "Bearer " + TOKEN};
    private static final String[] PROXIED = {"X-Forwarded-For", "192.0.2.1"};
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static Launched server;
    private static Api api;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        List<String> settings =
                List.of("kibitz.dashboard.token=" + TOKEN, "kibitz.dashboard.read-origins=https://club.example");
        String[] command = {
            "run", "--engine", "none", "--port", "0", "--kafka-port", "0", "--data-dir", folder.toString()
        };
        server = Launched.application("cli", settings, "", command);
        api = server.awaitAddress();
    }

    @AfterAll
    static void stop() throws Exception {
        if (server == null) {
            return;
        }
        try {
            server.process().destroy();
            server.status();
            assertThat(server.err()).as("what it said on SIGTERM").doesNotContain("Failed to close");
        } finally {
            server.close();
        }
    }

    private static HttpResponse<String> send(String method, String path, String body, String... headers)
            throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(api.address().resolve(path))
                .timeout(Duration.ofSeconds(60))
                .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
        return CLIENT.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static int status(String method, String path, String... headers) throws Exception {
        return send(method, path, "", headers).statusCode();
    }

    private static JsonNode json(String path, String... headers) throws Exception {
        return Records.parse(send("GET", path, "", headers).body());
    }

    private static void play(String gameId, String... moves) throws Exception {
        String list = Stream.of(moves).map(san -> "{'san':'" + san + "'}").collect(Collectors.joining(","));
        String update = "{'source':'club','gameId':'%s','complete':true,'white':{'id':'p/%1$s'},'moves':[%s]}";
        assertThat(send("POST", "/api/updates", update.formatted(gameId, list)).statusCode())
                .isEqualTo(200);
    }

    private static void awaitJoined(String gameId, int plies) {
        await().atMost(Launched.PATIENCE).until(() -> {
            JsonNode game = json("/api/games/" + gameId, OPERATOR);
            return game.path("plies").asInt() == plies && game.path("last").hasNonNull("eval");
        });
    }

    @Test
    void whatComesThroughAProxyOrFromAnotherSiteCanOnlyRead() throws Exception {
        assertThat(status("GET", "/api/games", PROXIED)).isEqualTo(200);
        HttpResponse<String> refused = send("POST", "/api/pgn", "1. e4 *", PROXIED);
        assertThat(refused.statusCode()).isEqualTo(401);
        assertThat(refused.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        assertThat(status("GET", "/api/sources", PROXIED)).isEqualTo(401);
        assertThat(status("GET", "/api/sources?token=" + TOKEN, PROXIED)).isEqualTo(200);
        assertThat(status("GET", "/api/games?token=wrong")).isEqualTo(401);
        assertThat(status("GET", "/api/reviews")).isEqualTo(401);
        assertThat(status("GET", "/api/hidden", "Sec-Fetch-Site", "cross-site")).isEqualTo(401);
        assertThat(status("PUT", "/api/hidden/games/x", "Origin", "https://club.example"))
                .isEqualTo(403);

        for (String origin : List.of("https://club.example", "https://other.example")) {
            assertThat(send("GET", "/api/games", "", "Origin", origin)
                            .headers()
                            .allValues("Access-Control-Allow-Origin"))
                    .isEqualTo(origin.contains("club") ? List.of(origin) : List.of());
        }
    }

    @Test
    void aHiddenPlayersGameStaysHiddenThroughLaterSnapshots() throws Exception {
        play("shy", "e4");
        assertThat(status("PUT", "/api/hidden/players/p%2Fshy")).isEqualTo(204);
        play("shy", "e4", "e5");
        awaitJoined("shy", 2);
        assertThat(status("GET", "/api/games/shy")).isEqualTo(404);
        assertThat(status("GET", "/api/games/shy/export.pgn")).isEqualTo(404);
        assertThat(json("/api/hidden").get("players").toString()).isEqualTo("[\"p/shy\"]");

        assertThat(status("DELETE", "/api/hidden/players/p%2Fshy")).isEqualTo(204);
        assertThat(api.get("/api/games/shy/export.pgn").body()).contains("1. e4", "e5");
        assertThat(status("PUT", "/api/deleted/games/shy")).isEqualTo(204);
        assertThat(status("GET", "/api/games/shy", OPERATOR)).isEqualTo(404);
    }

    @Test
    void aHiddenPlayerHasNoPublicPlanEvenUnderANewId() throws Exception {
        String pgn =
                Games.blitz("1", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7", "1-0");
        String id = api.push(pgn).get(0);
        String plan = "/api/plans?player=White%20player";
        await().atMost(Launched.PATIENCE).until(() -> status("GET", plan, PROXIED) == 200);

        assertThat(status("PUT", "/api/hidden/players/name:White%20Player")).isEqualTo(204);
        assertThat(api.push("[WhiteFideId \"7\"]\n" + pgn)).containsExactly(id);
        // A new id replays the game, and until that has ended nobody gets a plan.
        await().atMost(Launched.PATIENCE).until(() -> {
            JsonNode game = json("/api/games/" + id, OPERATOR);
            return game.at("/white/id").asText().equals("fide:7") && game.hasNonNull("result");
        });
        await().atMost(Launched.PATIENCE).until(() -> status("GET", "/api/plans?player=fide:7", OPERATOR) == 200);
        assertThat(status("GET", "/api/games/" + id)).isEqualTo(404);
        for (String path : List.of(plan, "/api/plans?player=fide:7", "/api/plans/?player=fide:7")) {
            assertThat(status("GET", path)).as(path).isEqualTo(404);
        }
        assertThat(status("GET", plan, OPERATOR)).isEqualTo(200);
        assertThat(status("GET", "/api/plans?timeControl=300")).isEqualTo(200);
    }

    @Test
    void aStuckGameRaisesAnAlertThatItsCorrectionWithdraws() throws Exception {
        play("stuck", "e4", "Ke3");
        String alerts = "/api/alerts?game=stuck&type=stuck&withdrawn=true";
        await().atMost(Launched.PATIENCE).until(() -> json(alerts).get("alerts").size() == 1);
        await().atMost(Launched.PATIENCE)
                .until(() ->
                        json("/api/operations").path("deadLetters").toString().contains("stuck at ply 2"));
        play("stuck", "e4", "e5");
        await().atMost(Launched.PATIENCE)
                .until(() -> json(alerts).at("/alerts/0/withdrawn").asBoolean());
        assertThat(json(alerts).get("alerts")).hasSize(1);
    }

    @Test
    void aChannelsDelayHoldsItsStreamBackAndAChangeReachesIt() throws Exception {
        play("air", "d4");
        awaitJoined("air", 1);
        assertThat(status("GET", "/api/games/air/export.csv?delay=3600")).isEqualTo(404);
        send("PUT", "/api/channels/main", "{'follow':'game:air','delay':3600}");
        try (Stream<String> lines = api.lines("/api/events?channel=main&kinds=choice")) {
            Iterator<JsonNode> choices = lines.filter(line -> line.contains("\"choice\""))
                    .map(line -> Records.parse(line.substring("data:".length())))
                    .iterator();
            assertThat(choices.next().get("gameId").isNull()).isTrue();
            send("PUT", "/api/channels/main", "{'follow':'game:air','widgets':['eval']}");
            assertThat(api.get("/api/channels/main").body()).contains("\"delay\":3600");
            send("PATCH", "/api/channels/main", "{'delay':0}");
            assertThat(choices.next().get("gameId").asText()).isEqualTo("air");
        }
    }

    @Test
    void theDocumentsAreServed() throws Exception {
        assertThat(api.get("/api/asyncapi").body()).contains("address: kibitz.alerts");
        assertThat(api.get("/q/openapi").body()).contains("/api/alerts", "/api/channels/{name}", "/api/operations");
    }
}
