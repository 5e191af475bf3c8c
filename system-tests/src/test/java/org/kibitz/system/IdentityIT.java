package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edited tags, rematches and reused ids, through a real broker and across a restart. */
class IdentityIT {
    private static final String SPANISH = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5";

    @TempDir
    Path folder;

    private Launched run(Path watched) throws IOException {
        return Launched.kibitz(
                "run",
                "watch:" + watched,
                "--engine=none",
                "--port=0",
                "--kafka-port=0",
                "--data-dir=" + folder.resolve("data"));
    }

    private static String game(String white, String moves, String result) {
        return Games.blitz("1", moves, result).replace("White player", white);
    }

    private static void update(Api api, String source, String white, int round, String move, String result)
            throws Exception {
        String json = """
                {"source": "%s", "gameId": "board-2", "white": {"name": "%s"}, "round": "%d", "moves": [{"san": "%s"}],
                 "result": "%s"}""".formatted(source, white, round, move, result);
        assertThat(api.post("/api/updates", json).statusCode()).isEqualTo(200);
    }

    private static void awaitGames(Api api, String... expected) {
        await().atMost(Launched.PATIENCE).pollInterval(Duration.ofMillis(300)).untilAsserted(() -> {
            List<String> games = new ArrayList<>();
            for (JsonNode game : Records.parse(api.get("/api/games").body()).path("games")) {
                games.add(game.at("/white/name").asText() + " " + game.path("plies") + " "
                        + game.path("result").asText("*"));
            }
            assertThat(games).containsExactlyInAnyOrder(expected);
        });
    }

    private static void awaitProfile(Api api, String name, int games) {
        await().atMost(Launched.PATIENCE)
                .pollInterval(Duration.ofMillis(300))
                .until(() -> Records.parse(api.get("/api/players/name:" + name).body())
                                .path("games")
                                .asInt()
                        == games);
    }

    /** A release with no registry has left only updates such as this one. */
    @Test
    void aGameFromBeforeTheRegistryKeepsItsIdThroughAnEdit() throws Exception {
        Path watched = Files.createDirectory(folder.resolve("empty"));
        String id = "marsch-blackplayer-0123456789abcdef";
        try (Launched first = run(watched)) {
            Api api = first.awaitAddress();
            api.post("/api/updates", """
                    {"source": "push", "gameId": "%s", "complete": true, "variant": "standard", "event": "Test",
                     "round": "1", "white": {"name": "Marsch"}, "black": {"name": "Black player"},
                     "moves": [{"uci": "e2e4"}]}""".formatted(id));
            awaitGames(api, "Marsch 1 *");
            first.process().destroy();
            first.status();
        }
        try (Launched second = run(watched)) {
            Api api = second.awaitAddress();
            assertThat(api.push(game("Marsh", SPANISH, "1-0"))).containsExactly(id);
            awaitGames(api, "Marsh 12 1-0");
        }
    }

    @Test
    void gamesKeepTheirIdsAndNoneReplacesAnother() throws Exception {
        Path watched = Files.writeString(folder.resolve("hall.pgn"), game("Tamm", "c4", "*"));
        String id;
        try (Launched first = run(watched)) {
            Api api = first.awaitAddress();
            id = api.push(game("Wrong", SPANISH, "1-0")).get(0);
            update(api, "north", "Ulm", 1, "e4", "1-0");
            update(api, "south", "Voss", 1, "b3", "*");
            awaitGames(api, "Tamm 1 *", "Wrong 12 1-0", "Ulm 1 1-0", "Voss 1 *");
            awaitProfile(api, "wrong", 1);
            first.process().destroy();
            first.status();
        }
        Files.writeString(watched, game("Tamm", "c4 e5", "*").replace("Test", "Renamed"));
        try (Launched second = run(watched)) {
            Api api = second.awaitAddress();
            assertThat(api.push(game("Marsh", SPANISH, "1-0"))).containsExactly(id);
            String rematch = api.push(game("Marsh", "d4", "*")).get(0);
            update(api, "north", "Wren", 2, "d4", "*");
            update(api, "south", "Voss", 1, "b3", "0-1");
            awaitGames(api, "Tamm 2 *", "Marsh 12 1-0", "Marsh 1 *", "Ulm 1 1-0", "Wren 1 *", "Voss 1 0-1");
            assertThat(api.game(rematch).path("plies").asInt()).isOne();
            assertThat(api.game("board-2").at("/white/name").asText()).isEqualTo("Wren");
            awaitProfile(api, "marsh", 1);
            awaitProfile(api, "wrong", 0);
        }
    }
}
