package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.TestPostgres;

/**
 * The services apart, with things dying while moves and corrections are in flight. By default several faults come at
 * once. With {@code -Dfaults=full} each comes alone, and every service gets a second instance.
 */
class FaultsIT {
    private static final boolean FULL = "full".equals(System.getProperty("faults"));
    private static final String DASHBOARD = "dashboard-service";
    private static final String EVAL = "eval-service";
    private static final String MAX_LIVE_LAG = "KIBITZ_EVAL_MAX_LIVE_LAG";
    private static final String WORK =
            "kibitz_stage_work_seconds_count|kibitz_eval_moves_total|kibitz_ingest_updates_seconds_count";
    private static final List<String> SPOILED = Stream.of(
                    "updates", "moves", "evals", "timings", "ratings", "records", "deep-evals", "alerts")
            .map(name -> "kibitz." + name)
            .toList();

    @TempDir
    Path folder;

    private Stack stack;
    private Iterator<List<JsonNode>> rounds;
    private Map<String, String> spoiled;

    /** Each plays two rounds. */
    private interface Fault {
        void happen() throws Exception;
    }

    /** @param fallback whether a late live move may fall back to the classifier, as it does by default */
    private static Map<String, String> settings(boolean fallback) {
        // Small searches take the same paths as large ones.
        Map<String, String> settings = new HashMap<>(
                Map.of("KIBITZ_EVAL_EFFORT", "0.1", "KIBITZ_EVAL_DEEP_NODES", "10000", "KIBITZ_REVIEW_NODES", "10000"));
        // A push that timed out may still have reached Kafka. Sent again, its corrections would raise revisions twice.
        settings.put("KIBITZ_INGEST_PUSH_TIMEOUT", "20s");
        if (!fallback) {
            // After a late move has fallen back to the classifier, its game's timings and ratings cannot be compared.
            settings.put(MAX_LIVE_LAG, "10m");
        }
        return settings;
    }

    private List<Fault> faults(String... scaled) {
        List<Fault> faults = new ArrayList<>();
        if (FULL) {
            Deployed.SERVICES.forEach(service -> faults.add(() -> kill(service)));
            Deployed.SERVICES.forEach(service -> faults.add(() -> scale(service)));
        } else {
            faults.add(() -> kill("feature-service", "rating-service", "ingest-service"));
            faults.add(() -> kill("timing-service", EVAL, DASHBOARD));
            faults.add(() -> scale(scaled));
        }
        faults.addAll(List.of(this::killAndFreezeEngines, this::killBroker));
        return faults;
    }

    @Test
    void onSqlite() throws Exception {
        assertSameAsUndisturbed(faults("feature-service", "timing-service"), settings(FULL));
    }

    @Test
    void onPostgres() throws Exception {
        try (TestPostgres database = TestPostgres.create()) {
            Map<String, String> settings = settings(false);
            settings.put("KIBITZ_DATABASE_URL", database.url());
            settings.put("KIBITZ_DATABASE_USER", database.user());
            settings.put("KIBITZ_DATABASE_PASSWORD", database.password());
            assertSameAsUndisturbed(faults("rating-service", DASHBOARD), settings);
            try (Connection connection = database.connect();
                    ResultSet games = connection.createStatement().executeQuery("SELECT count(*) FROM games")) {
                games.next();
                assertThat(games.getInt(1)).as("games stored in PostgreSQL").isPositive();
            }
        }
    }

    /** Every record and estimate must be that of an undisturbed run. */
    private void assertSameAsUndisturbed(List<Fault> faults, Map<String, String> settings) throws Exception {
        Traffic disturbed = new Traffic("shaken", 2 * faults.size() + 1);
        Traffic undisturbed = new Traffic("placid", 2 * faults.size() + 1);
        Path boards = Files.createDirectory(folder.resolve("boards"));
        try (Stack started = new Stack(folder, Map.of("KIBITZ_INGEST_SOURCES", "watch:" + boards), settings)) {
            stack = started;
            stack.start(Stack.KAFKA);
            for (String service : Deployed.SERVICES) {
                stack.start(service);
            }
            stack.awaitReady();
            Logs logs = new Logs(stack.kafka());
            rounds = disturbed.rounds().iterator();
            spoiled = logs.spoil(SPOILED);
            playRound();
            for (Fault fault : faults) {
                fault.happen();
                stack.awaitReady();
            }
            assertThat(rounds).isExhausted();
            Api api = stack.api(DASHBOARD);
            Outcome shaken = Outcome.await(api, disturbed, "shaken");
            // Its cache would otherwise repeat whatever the disturbed engines had said.
            stack.stop(EVAL);
            stack.start(EVAL);
            stack.awaitReady();
            for (rounds = undisturbed.rounds().iterator(); rounds.hasNext(); ) {
                playRound();
            }
            int liveMoves = shaken.assertSameGames(Outcome.await(api, undisturbed, "placid"));
            if (settings.containsKey(MAX_LIVE_LAG)) {
                assertThat(liveMoves).as("live moves compared in full").isGreaterThan(disturbed.livePlies() / 2);
            }
            await().atMost(Launched.PATIENCE)
                    .untilAsserted(() -> assertThat(Outcome.estimates(api, disturbed, "shaken"))
                            .isEqualTo(Outcome.estimates(api, undisturbed, "placid"))
                            .allMatch(player ->
                                    player.at("/speeds/0/estimate/elo").isInt()));
            int repeats = 0;
            for (String topic : List.of("moves", "evals", "timings", "ratings", "records")) {
                // A live move's second eval may be of another tier. Every reader keeps the first.
                repeats += logs.assertNoGap("kibitz." + topic, disturbed.plies().keySet(), !topic.equals("evals"));
            }
            assertThat(repeats)
                    .as("events repeated, which shows that work was in flight")
                    .isPositive();
            assertDeadLetters(logs);
            Outcome.until(
                    "the game that was written while the broker was down",
                    () -> api.get("/api/games?event=Test").body().contains("White player"));
            System.out.printf(
                    "%d games, %d live moves compared in full, %d events repeated%n",
                    shaken.games().size(), liveMoves, repeats);
        }
    }

    private void assertDeadLetters(Logs logs) {
        Map<String, String> letters = logs.deadLetters();
        assertThat(letters.keySet()).as(letters.toString()).isEqualTo(spoiled.keySet());
        spoiled.forEach(
                (place, cause) -> assertThat(letters.get(place)).as(place).contains(cause));
    }

    private void kill(String... services) throws Exception {
        Map<String, Double> before = new HashMap<>();
        for (String service : services) {
            before.put(service, stack.metric(service, WORK));
        }
        playRound();
        for (String service : services) {
            Outcome.until(service + " is at work", () -> stack.metric(service, WORK) > before.get(service));
        }
        Arrays.stream(services).forEach(stack::kill);
        for (String service : services) {
            stack.start(service);
        }
        playRound();
    }

    private void scale(String... services) throws Exception {
        for (String service : services) {
            stack.start(service + Stack.SECOND);
        }
        for (String service : services) {
            Outcome.until(
                    "a second " + service,
                    () -> stack.api(service + Stack.SECOND)
                                    .get("/q/health/live")
                                    .statusCode()
                            == 200);
        }
        playRound();
        stack.awaitReady();
        playRound();
        for (String service : services) {
            if (!service.equals("ingest-service")) {
                Outcome.until("the second " + service + " takes its share", () -> {
                    // The rounds may be over before the partitions have moved.
                    stack.api(DASHBOARD)
                            .push("[GameId \"" + UUID.randomUUID() + "\"]\n"
                                    + Games.blitz("1", "d4 d5", "1-0").replace("Test", "Filler"));
                    return stack.metric(service + Stack.SECOND, WORK) > 0;
                });
            }
            stack.stop(service + Stack.SECOND);
        }
    }

    private void killAndFreezeEngines() throws Exception {
        List<ProcessHandle> engines = stack.engines();
        playRound();
        engines.get(0).destroyForcibly();
        new Launched(List.of("sh", "-c", "kill -STOP " + engines.get(1).pid()), Map.of(), "").result();
        playRound();
        Outcome.until("both engines are replaced", () -> stack.metric(EVAL, "kibitz_eval_engine_restarts_total") >= 2);
        assertThat(engines).noneMatch(ProcessHandle::isAlive);
    }

    private void killBroker() throws Exception {
        playRound();
        stack.kill(Stack.KAFKA);
        Files.writeString(folder.resolve("boards/games.pgn"), Games.blitz("1", "e4 e5 Nf3", "*"));
        List<JsonNode> round = rounds.next();
        HttpResponse<String> refused = post(round);
        assertThat(refused.statusCode()).as(refused.body()).isEqualTo(503);
        assertThat(refused.headers().firstValue("Retry-After")).isPresent();
        for (String service : Deployed.SERVICES) {
            Outcome.until(
                    service + " is not ready",
                    () -> stack.api(service).get("/q/health/ready").statusCode() == 503);
        }
        stack.start(Stack.KAFKA);
        push(round);
    }

    private void playRound() {
        push(rounds.next());
    }

    private void push(List<JsonNode> updates) {
        Outcome.until("a push is accepted", () -> post(updates).statusCode() == 200);
    }

    private HttpResponse<String> post(List<JsonNode> updates) throws Exception {
        return stack.api(DASHBOARD).post("/api/updates", updates.toString());
    }
}
