package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.TestPostgres;

/** Two instances on one broker and one PostgreSQL database. */
class SharedDatabaseIT {
    private static final int GAMES = 12;
    private static final String MOVES = "1. e4 e5 2. Nf3 Nc6";

    @Test
    void theyDivideTheWritingEachAnswersForAllAndOneGoesOnAlone(@TempDir Path folder) throws Exception {
        try (TestPostgres database = TestPostgres.create();
                TestBroker broker = TestBroker.start(folder.resolve("broker"), Map.of());
                Admin admin = Admin.create(Map.of("bootstrap.servers", broker.address()));
                Launched first = instance(folder.resolve("first"), broker, database);
                Launched second = instance(folder.resolve("second"), broker, database)) {
            Api one = first.awaitAddress();
            Api other = second.awaitAddress();
            String group = "kibitz.archive-" + value(database, "select id from archive_identity");
            await().atMost(Launched.PATIENCE)
                    .ignoreExceptions()
                    .untilAsserted(() -> assertThat(admin.describeConsumerGroups(List.of(group))
                                    .all()
                                    .get()
                                    .get(group)
                                    .members())
                            .extracting(member -> member.assignment().topicPartitions().stream()
                                    .filter(partition -> partition.topic().equals("kibitz.records"))
                                    .count())
                            .containsExactly(2L, 2L));

            List<CompletableFuture<Long>> streams = List.of(movesStreamed(one), movesStreamed(other));
            List<String> ids = push(one, MOVES, "*");
            for (CompletableFuture<Long> stream : streams) {
                assertThat(stream.get(Launched.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                        .isEqualTo(4L * GAMES);
            }
            awaitValue(database, "select count(*) from plies", 4 * GAMES);
            for (String id : ids) {
                assertThat(other.records(id)).hasSize(4).isEqualTo(one.records(id));
            }

            first.close();
            push(other, MOVES + " 3. Bb5", "1-0");
            awaitValue(database, "select count(*) from games where result = '1-0' and plies = 5", GAMES);
            awaitValue(database, "select count(*) from plies", 5 * GAMES);
            await().atMost(Launched.PATIENCE)
                    .untilAsserted(() -> assertThat(Records.parse(
                                            other.get("/api/games?result=1-0").body())
                                    .get("games"))
                            .hasSize(GAMES));
        }
    }

    private static Launched instance(Path data, TestBroker broker, TestPostgres database) throws Exception {
        return Launched.application(
                "cli",
                List.of(
                        "kibitz.database.user=" + database.user(),
                        "kibitz.database.password=" + database.password(),
                        "kibitz.kafka.partitions=4"),
                "",
                "run",
                "--port",
                "0",
                "--engine",
                "none",
                "--data-dir",
                data.toString(),
                "--kafka",
                broker.address(),
                "--database",
                database.url());
    }

    private static List<String> push(Api api, String moves, String result) throws Exception {
        List<String> ids = new ArrayList<>();
        for (int board = 1; board <= GAMES; board++) {
            String pgn = """
                    [Event "Open"]
                    [Round "1.%d"]
                    [White "White %1$d"]
                    [Black "Black %1$d"]
                    [Result "%s"]

                    %s %2$s
                    """.formatted(board, result, moves);
            // On a busy machine a push can be refused for a moment.
            await().atMost(Launched.PATIENCE).untilAsserted(() -> ids.addAll(api.push(pgn)));
        }
        return ids;
    }

    /** How many different moves there are among the first that the stream brings. */
    private static CompletableFuture<Long> movesStreamed(Api api) throws Exception {
        Stream<String> lines = api.lines("/api/events?kinds=move");
        return CompletableFuture.supplyAsync(
                () -> {
                    try (lines) {
                        return lines.filter(line -> line.startsWith("data: {\"kind\":\"move\""))
                                .limit(4 * GAMES)
                                .distinct()
                                .count();
                    }
                },
                work -> new Thread(work).start());
    }

    private static void awaitValue(TestPostgres database, String query, int expected) {
        await().atMost(Launched.PATIENCE)
                .untilAsserted(
                        () -> assertThat(value(database, query)).as(query).isEqualTo(String.valueOf(expected)));
    }

    private static String value(TestPostgres database, String query) throws Exception {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
