package org.kibitz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.archive.Database;
import org.kibitz.dashboard.archive.Document;
import org.kibitz.dashboard.export.GameExports;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.dashboard.view.GameDetail;
import org.kibitz.dashboard.view.GameQuery;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.dashboard.view.RecordOffset;
import org.kibitz.events.Json;
import org.kibitz.events.Update;
import org.kibitz.feature.FeatureStage;
import org.kibitz.ingest.FileGames;
import org.kibitz.testing.Needs;

/** PGN from ingest through the feature service to the dashboard's filters and exports. */
class ServedGamesTest {
    private final Instant now = Instant.now();
    private Database database;
    private GameView view;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.sqlite(folder.resolve("kibitz.db"));
        view = new GameView(database, 100_000, Duration.ofDays(1), () -> now, Runnable::run);
        view.markCaughtUp();
    }

    @AfterEach
    void close() {
        database.close();
    }

    static List<Path> broadcasts() throws IOException {
        try (Stream<Path> files = Files.walk(Needs.data("broadcasts"))) {
            return files.filter(file -> file.toString().endsWith(".pgn"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("broadcasts")
    @Tag("long")
    void everyGameOfARealBroadcastIsFoundByItsEventRoundAndBoard(Path file) throws IOException {
        List<Update> games = read(Files.readAllBytes(file));
        games.forEach(game -> serve(game.withMoves(0, List.of(), true)));

        String event = games.get(0).tags().event();
        assertThat(games).isNotEmpty().allSatisfy(game -> {
            String round = game.tags().round().split("\\.", 2)[0];
            assertThat(find(Map.of(
                            "event", event, "round", round, "board", game.tags().board())))
                    .contains(game.gameId());
        });
    }

    @ParameterizedTest
    @CsvSource({
        "0-0, forfeit, ''",
        "1/2-0, bye, ''",
        "0-1/2, forfeit, 1. e4",
        "1-0, forfeit, ''",
        "*, aborted, 1. e4",
        "*, unplayed, ''"
    })
    void anExportReadsBackWithTheSameEndingAndTags(String result, String termination, String moves) throws IOException {
        Update game = read("""
                [Event "Cup"]
                [Round "4.12"]
                [White "Marsh"]
                [Black "Holt"]
                [WhiteTeam "Northby"]
                [BlackFederation "NOR"]
                [Section "B"]
                [Result "%s"]
                [Termination "%s"]

                %s %s
                """.formatted(result, termination, moves, result).getBytes(UTF_8))
                .get(0);
        serve(game);
        assertThat(find(Map.of("status", "finished", "result", result))).containsExactly(game.gameId());

        GameDetail detail = view.detail(game.gameId(), Viewer.PUBLIC);
        Update back = read(GameExports.pgn(detail.shown().game(), detail.parsedRecords())
                        .getBytes(UTF_8))
                .get(0);
        assertThat(back.result()).isEqualTo(game.result());
        assertThat(back.termination()).isEqualTo(termination);
        assertThat(back.tags().white().team()).isEqualTo("Northby");
        assertThat(back.tags().black().federation()).isEqualTo("NOR");
        assertThat(back.tags().otherTags()).containsEntry("Section", "B");
    }

    private void serve(Update game) {
        FeatureStage.events(game)
                .forEach(event ->
                        view.accept(Document.of(event, Json.write(event), true, now), new RecordOffset("records", 0)));
    }

    private List<String> find(Map<String, String> query) {
        Parameters given =
                new Parameters(name -> Stream.ofNullable(query.get(name)).toList());
        return view.page(GameQuery.of(given), Viewer.PUBLIC).games().stream()
                .map(shown -> shown.game().gameId())
                .toList();
    }

    private static List<Update> read(byte[] pgn) throws IOException {
        List<Update> games = new ArrayList<>();
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn), "round.pgn")) {
            FileGames file = new FileGames(reader, "round.pgn");
            for (FileGames.Game game = file.next(); game != null; game = file.next()) {
                Stream.ofNullable(game.update()).forEach(games::add);
            }
        }
        return games;
    }
}
