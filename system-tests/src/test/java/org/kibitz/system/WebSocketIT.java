package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WebSocketIT {
    private static final String OPERATOR = "operator-0123456789";
    private static final String READER = "reader-0123456789";
    private static final String FRIEND = "https://club.example";
    private static final Duration WAIT = Duration.ofMinutes(1);

    private static Launched server;
    private static Api api;

    private static final class Client implements WebSocket.Listener, AutoCloseable {
        final List<JsonNode> messages = new CopyOnWriteArrayList<>();
        private final StringBuilder text = new StringBuilder();
        private final WebSocket socket;

        Client(String token, String origin) {
            WebSocket.Builder builder = HttpClient.newHttpClient().newWebSocketBuilder();
            if (origin != null) {
                builder.header("Origin", origin);
            }
            socket = builder.buildAsync(
                            URI.create("ws://" + api.address().getAuthority() + "/api/ws?token=" + token), this)
                    .join();
        }

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                messages.add(Records.parse(text.toString()));
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        void send(String json) {
            socket.sendText(json.replace('\'', '"'), true).join();
        }

        /** Returns the events up to {@code ready}. */
        List<String> subscribe(String name, String query) {
            send("{'subscribe':'" + name + "','query':{" + query + "}}");
            next(name, message -> message.at("/event/kind").asText().equals("ready"));
            return kinds(name);
        }

        List<String> kinds(String name) {
            return of(name).stream()
                    .map(message -> message.at("/event/kind").asText())
                    .filter(kind -> !kind.equals("heartbeat"))
                    .toList();
        }

        JsonNode next(String name, Predicate<JsonNode> wanted) {
            return await().atMost(WAIT)
                    .until(() -> of(name).stream().filter(wanted).findFirst(), found -> found.isPresent())
                    .orElseThrow();
        }

        private List<JsonNode> of(String name) {
            return messages.stream()
                    .filter(message -> message.path("subscription").asText("").equals(name))
                    .toList();
        }

        @Override
        public void close() {
            socket.abort();
        }
    }

    @BeforeAll
    static void start(@TempDir Path data) throws Exception {
        List<String> settings = List.of(
                "kibitz.dashboard.token=" + OPERATOR,
                "kibitz.dashboard.read-token=" + READER,
                "kibitz.dashboard.read-origins=" + FRIEND,
                "kibitz.dashboard.heartbeat=1s");
        server = Launched.application(
                "cli",
                settings,
                "",
                "run",
                "--min-delay",
                "15m",
                "--engine",
                "none",
                "--port",
                "0",
                "--kafka-port",
                "0",
                "--data-dir",
                data.toString());
        api = server.awaitAddress();
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    private static int handshake(String token, String origin) {
        try {
            new Client(token, origin).close();
            return 101;
        } catch (CompletionException e) {
            return ((WebSocketHandshakeException) e.getCause()).getResponse().statusCode();
        }
    }

    private static void play(String gameId, int fromPly, String san) throws Exception {
        String update =
                "{'source':'club','gameId':'%s','fromPly':%d,'moves':[{'san':'%s'}]}".formatted(gameId, fromPly, san);
        HttpRequest request = HttpRequest.newBuilder(api.address().resolve("/api/updates"))
                .header("Authorization", "Bearer " + OPERATOR)
                .POST(HttpRequest.BodyPublishers.ofString(update.replace('\'', '"')))
                .build();
        assertThat(HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .build()
                        .send(request, HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isLessThan(300);
    }

    private static Predicate<JsonNode> move(String san) {
        return message -> message.at("/event/san").asText().equals(san);
    }

    @Test
    void theHandshakeNeedsATokenAndAnOriginThatMayRead() {
        assertThat(handshake("", null)).isEqualTo(401);
        assertThat(handshake("unknown-0123456789", null)).isEqualTo(401);
        assertThat(handshake(READER, "https://other.example")).isEqualTo(403);
        assertThat(handshake(READER, "null")).isEqualTo(403);
        assertThat(handshake(READER, FRIEND)).isEqualTo(101);
        assertThat(handshake(READER, "http://" + api.address().getAuthority())).isEqualTo(101);
    }

    @Test
    void onlyTheOperatorIsAheadOfTheMinimumDelay() throws Exception {
        try (Client operator = new Client(OPERATOR, null);
                Client reader = new Client(READER, null)) {
            operator.subscribe("own", "'game':'delayed'");
            play("delayed", 0, "e4");
            operator.next("own", move("e4"));
            assertThat(operator.subscribe("preview", "'game':'delayed','public':true"))
                    .containsExactly("ready");
            assertThat(reader.subscribe("all", "'delay':0")).containsExactly("ready");
        }
    }

    @Test
    void subscriptionsShareAConnectionAndResume() throws Exception {
        try (Client client = new Client(OPERATOR, null)) {
            client.subscribe("a", "'game':'a','kinds':'move'");
            client.subscribe("b", "'game':'b','kinds':'move'");
            play("a", 0, "e4");
            String id = client.next("a", move("e4")).get("id").asText();
            client.send("{'unsubscribe':'a'}");
            play("a", 1, "c5");
            play("b", 0, "d4");
            client.next("b", move("d4"));
            client.subscribe("again", "'game':'a','kinds':'move','lastEventId':'" + id + "'");
            client.next("again", move("c5"));
            assertThat(client.kinds("again")).containsExactlyInAnyOrder("move", "ready");
            assertThat(client.kinds("a")).containsExactly("ready", "move");
            client.next("b", message -> message.at("/event/kind").asText().equals("heartbeat"));
        }
        await().atMost(WAIT)
                .untilAsserted(
                        () -> assertThat(api.get("/q/metrics?token=" + READER).body())
                                .contains("kibitz_dashboard_clients 0.0"));
    }

    @Test
    void aBadMessageIsRefusedWithItsCauseAndTheConnectionGoesOn() {
        try (Client client = new Client(READER, null)) {
            client.send("hello");
            client.send("{'subscribe':'late','query':{'delay':5400}}");
            String longName = "n".repeat(101);
            client.send("{'subscribe':'" + longName + "'}");
            for (int i = 0; i <= 32; i++) {
                client.send("{'subscribe':'" + i + "'}");
            }
            assertThat(client.next("", message -> true).at("/problem/detail").asText())
                    .contains("not JSON");
            assertThat(client.next("late", message -> true)
                            .at("/problem/detail")
                            .asText())
                    .contains("delay must be");
            assertThat(client.next(longName, message -> true)
                            .at("/problem/detail")
                            .asText())
                    .contains("at most 100 characters");
            assertThat(client.next("32", message -> true).at("/problem/detail").asText())
                    .contains("at most 32");
            assertThat(client.next("31", message -> true).at("/event/kind").asText())
                    .isEqualTo("ready");
        }
    }
}
