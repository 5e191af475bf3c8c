package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** What a run of {@link Traffic} left behind, with the run's name and the times of arrival taken out. */
record Outcome(Map<String, List<JsonNode>> games, Map<String, JsonNode> players) {
    private static final List<String> OF_ARRIVAL = List.of("receivedAt", "finishedAt", "history", "deep", "version");

    /** Waits until every game is finished and whole, and counts for its players. */
    static Outcome await(Api api, Traffic traffic, String run) throws Exception {
        Map<String, List<JsonNode>> games = new TreeMap<>();
        for (var game : traffic.plies().entrySet()) {
            until(
                    game.getKey(),
                    () -> api.game(game.getKey()).hasNonNull("result")
                            && Records.whole(api.records(game.getKey())).size() == game.getValue());
            games.put(
                    game.getKey().replace(run, ""),
                    api.records(game.getKey()).stream()
                            .map(record -> plain(record, run))
                            .toList());
        }
        until("the players of " + run, () -> {
            int counted = 0;
            for (JsonNode player : players(api, traffic, run).values()) {
                counted += player.path("games").asInt();
            }
            return counted == 2 * games.size();
        });
        return new Outcome(games, players(api, traffic, run));
    }

    /** Gives the number of live moves that could be compared in full. */
    int assertSameGames(Outcome undisturbed) {
        int compared = 0;
        assertThat(games.keySet()).isEqualTo(undisturbed.games.keySet());
        for (var game : games.entrySet()) {
            boolean sameTiers = true;
            for (int i = 0; i < game.getValue().size(); i++) {
                ObjectNode one = game.getValue().get(i).deepCopy();
                ObjectNode other = undisturbed.games.get(game.getKey()).get(i).deepCopy();
                boolean live = one.get("mode").asText().equals("live");
                if (live && (fell(one) || fell(other) || !sameSearch(one, other))) {
                    sameTiers = false;
                    Stream.of(one, other).forEach(record -> record.remove("eval"));
                }
                if (!sameTiers) {
                    // These read the evals of the game so far.
                    Stream.of(one, other).forEach(record -> record.remove(List.of("timing", "rating", "human")));
                }
                assertThat(one).as("ply %d of %s", i + 1, game.getKey()).isEqualTo(other);
                compared += live && sameTiers ? 1 : 0;
            }
        }
        return compared;
    }

    /** Those whose games were all backfill, and so had the engine for every move. */
    static List<JsonNode> estimates(Api api, Traffic traffic, String run) throws Exception {
        return players(api, traffic, run).entrySet().stream()
                .filter(player -> player.getKey().contains("backfill"))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** A move that ends a game is exact, and is judged by whatever scored the position before it. */
    private static boolean fell(JsonNode record) {
        return !record.at("/eval/tier").asText().equals("quick");
    }

    /** A live move that runs out of time keeps the deepest search that had ended. */
    private static boolean sameSearch(JsonNode one, JsonNode other) {
        return one.at("/eval/nodeBudget").equals(other.at("/eval/nodeBudget"))
                && one.at("/eval/loss").isNull() == other.at("/eval/loss").isNull();
    }

    private static Map<String, JsonNode> players(Api api, Traffic traffic, String run) throws Exception {
        Map<String, JsonNode> players = new TreeMap<>();
        for (String mode : List.of("live", "backfill")) {
            for (String id : traffic.players(mode)) {
                players.put(
                        id.replace(run, ""),
                        plain(Records.parse(api.get("/api/players/" + id).body()), run));
            }
        }
        return players;
    }

    private static JsonNode plain(JsonNode json, String run) {
        JsonNode copy = Records.parse(json.toString().replace(run, ""));
        OF_ARRIVAL.forEach(field -> copy.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field)));
        return copy;
    }

    static void until(String what, Callable<Boolean> holds) {
        Awaitility.await(what)
                .atMost(Launched.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .ignoreExceptions()
                .until(holds);
    }
}
