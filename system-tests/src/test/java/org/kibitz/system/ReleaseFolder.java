package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.kibitz.testing.Needs;

/**
 * Has the release write a data folder with one of everything, and packs it as {@code data/} with the release's own
 * answers over HTTP as {@code answers.json}. The result of one run is kept in {@link #KEPT}, for clones that lack the
 * release's commit. To renew that, copy {@code target/release-folder.tar.gz} over it after {@link UpgradeIT}.
 */
final class ReleaseFolder {
    static final Path KEPT = Needs.root().resolve("system-tests/src/test/resources/release-folder.tar.gz");
    static final String TOKEN = "the-upgrade-test-operator";
    static final String AS_OPERATOR = "?token=" + TOKEN;
    static final String OPENING = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7";

    private static final String LEGAL_MATE = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#";
    private static final String SMOTHERED_MATE = "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#";
    private static final List<String> PLAYERS = List.of("ann", "bo", "cy", "di", "ed", "flo");

    /** Fields that change with the time of asking or with the process, and so are left out of the answers. */
    private static final List<String> PASSING =
            List.of("excitement", "stale", "timeTrouble", "state", "updates", "lastError", "lastErrorAt", "instance");

    private ReleaseFolder() {}

    /** A game between two of the players, who are known by their names. */
    static String game(int round, String white, String black, String moves, String result) {
        return Games.blitz(String.valueOf(round), moves, result)
                .replace("White player", white)
                .replace("Black player", black);
    }

    static Launched run(String jar, Path data, String retention, String... properties) throws Exception {
        List<String> command = new ArrayList<>(Launched.java());
        command.addAll(List.of(properties));
        command.addAll(List.of("-jar", jar, "run", "--port=0", "--kafka-port=0", "--data-dir=" + data));
        command.addAll(List.of("--engine=" + Needs.stockfish(), "--retention=" + retention));
        return new Launched(
                command,
                Map.of(
                        "OPT_OUT_TRACKING", "true",
                        "KIBITZ_DASHBOARD_TOKEN", TOKEN,
                        "KIBITZ_FEEDS_ALLOWED_FOLDERS", "/var/tmp"),
                "");
    }

    /** The packed folder, written just now by this application. */
    static Path write(Path jar, Path work) throws Exception {
        // Its topics must not expire while it is kept.
        try (Launched release = run(
                jar.toString(),
                work.resolve("data"),
                "36500d",
                "-Dkibitz.eval.deep.nodes=100000",
                "-Dkibitz.eval.deep.pinned-nodes=100000")) {
            Api api = release.awaitAddress();
            List<String> games = fill(api);
            AtomicReference<JsonNode> answers = new AtomicReference<>();
            // Longer than a commit's interval.
            await().atMost(Launched.PATIENCE)
                    .pollInterval(Duration.ofSeconds(7))
                    .until(() -> {
                        JsonNode now = answers(api, games);
                        return now.equals(answers.getAndSet(now));
                    });
            Files.writeString(work.resolve("answers.json"), answers.get().toString());
            release.process().destroy();
            release.status();
        }
        Path packed = Path.of("target", "release-folder.tar.gz").toAbsolutePath();
        Deployed.run(Map.of(), "tar", "-czf", packed, "--exclude=LOG*", "-C", work, "data", "answers.json");
        return packed;
    }

    /** Gives the games' ids, with the one in progress first. */
    private static List<String> fill(Api api) throws Exception {
        List<String> games = new ArrayList<>(api.push(game(1, "Ann", "Bo", OPENING, "*")));
        // Live from its start, corrected, and then finished.
        api.push(game(2, "Bo", "Ann", "e4 e5 Nf3 Nc6", "*"));
        games.addAll(api.push(game(2, "Bo", "Ann", LEGAL_MATE, "1-0")));
        games.addAll(api.push(game(3, "Ann", "Cy", SMOTHERED_MATE, "0-1")
                + game(4, "Cy", "Bo", LEGAL_MATE, "1-0")
                + game(5, "Di", "Cy", SMOTHERED_MATE, "0-1")
                + game(6, "Ed", "Bo", LEGAL_MATE, "1-0")
                + game(7, "Cy", "Flo", SMOTHERED_MATE, "0-1")));
        await().atMost(Launched.PATIENCE)
                .until(() -> api.game(games.get(0)).at("/last/deep").isObject()
                        && api.game(games.get(1)).at("/records/9/deep").isObject()
                        && api.get("/api/players/name:flo").statusCode() == 200);
        send(api, "PUT", "/api/hidden/games/" + games.get(3), "");
        send(api, "PUT", "/api/deleted/games/" + games.get(4), "");
        send(api, "PUT", "/api/hidden/players/name:ed", "");
        send(api, "PUT", "/api/deleted/players/name:flo", "");
        send(api, "PUT", "/api/channels/main", """
                {"follow": "game:%s", "widgets": ["eval", "clocks"], "options": {"theme": "light"}}""".formatted(games.get(0)));
        send(api, "PUT", "/api/channels/late", """
                {"follow": "board:9", "event": "Test", "delay": 30}""");
        send(api, "POST", "/api/sources", """
                {"source": "watch:%s", "timeControl": "5400+30", "minDelayMs": 900000}""".formatted(
                        Files.createDirectories(Path.of("/var/tmp/kibitz-upgrade-test"))));
        return games;
    }

    private static JsonNode answers(Api api, List<String> games) throws Exception {
        List<String> paths = new ArrayList<>(
                List.of("/api/games", "/api/alerts", "/api/channels", "/api/sources", "/api/hidden", "/api/deleted"));
        games.forEach(id -> paths.add("/api/games/" + id));
        PLAYERS.forEach(name -> paths.add("/api/players/name:" + name));
        ObjectNode answers = JsonNodeFactory.instance.objectNode();
        for (String path : paths) {
            answers.set(path, answer(api, path));
            answers.set(path + AS_OPERATOR, answer(api, path + AS_OPERATOR));
        }
        return answers;
    }

    /** The body of a success, or else the status. */
    static JsonNode answer(Api api, String path) throws Exception {
        HttpResponse<String> response = api.get(path);
        JsonNode answer = Records.parse(response.statusCode() == 200 ? response.body() : "" + response.statusCode());
        PASSING.forEach(field -> answer.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field)));
        return answer;
    }

    private static void send(Api api, String method, String path, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(api.address().resolve(path))
                .version(HttpClient.Version.HTTP_1_1)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        HttpResponse<String> response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 204);
    }
}
