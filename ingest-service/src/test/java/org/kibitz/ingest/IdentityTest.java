package org.kibitz.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameIds;
import org.kibitz.events.Player;
import org.kibitz.events.Update;
import org.kibitz.testing.Needs;

class IdentityTest {
    private static final String GAME = """
            [Event "Club cup"]
            [Date "2024.01.02"]
            [Round "3"]
            [Board "4"]
            [White "White player"]
            [Black "Black player"]

            1. e4 e5 *

            """;

    private static List<Update> updates(byte[] pgn, String source) throws IOException {
        List<Update> all = new ArrayList<>();
        PgnUpdates updates = new PgnUpdates(source);
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn), source)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                all.add(updates.convert(game));
            }
        }
        return all;
    }

    private static List<String> ids(String pgn, String source) throws IOException {
        return updates(pgn.getBytes(UTF_8), source).stream().map(Update::gameId).toList();
    }

    private static String id(String pgn) throws IOException {
        return ids(pgn, "a.pgn").get(0);
    }

    /** Ids are stored, so a release must not change them. */
    @Test
    void theIdIsTheNamesAndADigestOfTheTags() throws IOException {
        String key = "clubcup\n2024.01.02\n3\n4\nwhiteplayer\nblackplayer\n"
                + "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        assertThat(id(GAME)).isEqualTo("whiteplayer-blackplayer-" + GameIds.digest(key));
    }

    @Test
    void movesResultRatingsSpellingPlaceAndSourceDoNotCount() throws IOException {
        assertThat(List.of(
                        id(GAME.replace("1. e4 e5 *", "1. d4 1-0")),
                        id("[WhiteElo \"2000\"]\n" + GAME),
                        id(GAME.replace("White player", " WHITE  Player")),
                        ids(GAME.replace("\"4\"", "\"5\"") + GAME, "b.pgn").get(1)))
                .containsOnly(id(GAME));
    }

    @ParameterizedTest
    @CsvSource({"Club cup,Club open", "01.02,01.03", "\"3\",\"9\"", "\"4\",\"9\"", "White player,A", "Black player,B"})
    void eventDateRoundBoardAndPlayersDo(String from, String to) throws IOException {
        assertThat(id(GAME.replace(from, to))).isNotEqualTo(id(GAME));
    }

    @Test
    void soDoesTheFirstPosition() throws IOException {
        String odds = "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1\"]\n";
        assertThat(id(odds + GAME)).isNotEqualTo(id(GAME));
    }

    @Test
    void gamesThatTieAreNumbered() throws IOException {
        assertThat(ids(GAME.repeat(3), "a.pgn")).containsExactly(id(GAME), id(GAME) + "-2", id(GAME) + "-3");
    }

    @Test
    void aGameWithNoTagsTakesItsFilesNameByAnyPath() throws IOException {
        assertThat(ids("1. e4 *", "/in/a.pgn"))
                .isEqualTo(ids("1. d4 *", "a.pgn"))
                .isNotEqualTo(ids("1. e4 *", "b.pgn"));
    }

    @ParameterizedTest
    @CsvSource({
        "Site,https://lichess.org/abcd1234,lichess-abcd1234",
        "Site,https://lichess.org/abcd1234WXYZ,lichess-abcd1234",
        "GameURL,https://lichess.org/broadcast/cup/round-1/Round123/Game5678,lichess-Game5678",
        "Link,https://www.chess.com/game/live/123,chesscom-123",
        "Link,https://www.chess.com/game/daily/123,chesscom-daily-123",
        "GameId,g-77,g-77"
    })
    void aSitesOwnIdComesFirst(String tag, String value, String id) throws IOException {
        assertThat(id("[" + tag + " \"" + value + "\"]\n" + GAME)).isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource({
        "GameId,0",
        "GameId,-1",
        "Site,https://lichess.org/training",
        "Site,Chess.com",
        "Link,https://example.org/cup/2024"
    })
    void anAddressOfNoOneGameIsNoId(String tag, String value) throws IOException {
        assertThat(id("[" + tag + " \"" + value + "\"]\n" + GAME)).isEqualTo(id(GAME));
    }

    @ParameterizedTest
    @CsvSource({
        "White player,WhiteFideId,0123,fide:123",
        "White player,WhiteFideId,0,name:whiteplayer",
        "White_Player,Site,https://lichess.org/abcd1234,lichess:white_player",
        "White_Player,Site,Chess.com,chesscom:white_player",
        "?,WhiteElo,1500,",
        "NN,Site,?,",
        "'?, ?',WhiteElo,1500,",
        "', ',WhiteElo,1500,",
        "'N., N.',Site,?,",
        "'NN, NN',Site,?,",
        "Anonymous,Site,https://lichess.org/abcd1234,"
    })
    void aPlayerIsKnownByFideIdAccountOrNameOrNotAtAll(String name, String tag, String value, String id)
            throws IOException {
        String pgn = "[" + tag + " \"" + value + "\"]\n" + GAME.replace("White player", name);
        Player white = updates(pgn.getBytes(UTF_8), "a.pgn").get(0).tags().white();
        assertThat(white.id()).isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource({"Link,https://example.org/games/round1", "GameURL,https://example.org/live", "GameId,7"})
    void differentGamesOfAFileThatShareAnIdAreKeptApart(String tag, String value) throws IOException {
        String shared = "[" + tag + " \"" + value + "\"]\n";
        String other = GAME.replace("White player", "Another");
        assertThat(ids(shared + GAME + shared + other + shared + GAME, "a.pgn"))
                .containsExactly(GameIds.safe(value), id(other), GameIds.safe(value));
    }

    @Test
    void aSendersWholeNameTellsItsGamesWithNoTagsApart() throws IOException {
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream("1. e4 *".getBytes(UTF_8)), "push")) {
            PgnGame game = reader.next();
            Update first = PgnUpdates.named("hall-1/board").convert(game);
            Update second = PgnUpdates.named("hall-2/board").convert(game);
            assertThat(first.source()).isEqualTo("hall-1/board");
            assertThat(first.gameId()).isNotEqualTo(second.gameId());
        }
    }

    @Test
    void aProgramsFileCutAtAnyByteIsNeverComplete() throws IOException {
        byte[] whole = ("[Result \"*\"]\n"
                        + GAME.replace("e5", "{[%clk 1:30:00]} e5 2. Nf3").strip())
                .getBytes(UTF_8);
        for (int length = 1; length < whole.length; length++) {
            assertThat(updates(Arrays.copyOf(whole, length), "a.pgn"))
                    .as(new String(whole, 0, length, UTF_8))
                    .allMatch(update -> update == null || !update.complete());
        }
        assertThat(updates(whole, "a.pgn").get(0).complete()).isTrue();
        assertThat(updates("1. e4 e5".getBytes(UTF_8), "a.pgn").get(0).complete())
                .isTrue();
    }

    @Test
    void onlyAGameReadToItsEndIsComplete() throws IOException {
        assertThat(updates("1. e4 e5 *\n1. e4 Ke3 1-0\n1. e4 ) e5 *\n1. e4 e5 2. N".getBytes(UTF_8), "a.pgn"))
                .extracting(Update::complete)
                .containsExactly(true, true, false, false);
    }

    @Test
    void theSnapshotsOfALiveRoundAreEightGamesThatOnlyGrow() throws IOException {
        List<Path> snapshots;
        try (Stream<Path> files = Files.list(Needs.data("broadcasts/live/la-roda-2018-r1"))) {
            snapshots = files.sorted().toList();
        }
        assertThat(snapshots).hasSize(33);
        Map<String, List<String>> lines = new HashMap<>();
        for (Path snapshot : snapshots) {
            for (Update game : updates(Files.readAllBytes(snapshot), snapshot.toString())) {
                List<String> moves = game.moves().stream()
                        .map(move -> move.uci() + " " + move.clockMs())
                        .toList();
                List<String> before = lines.getOrDefault(game.gameId(), List.of());
                assertThat(moves.stream().limit(before.size()).toList())
                        .as(snapshot + " " + game.gameId())
                        .isEqualTo(before);
                lines.put(game.gameId(), moves);
            }
        }
        assertThat(lines.values()).hasSize(8).noneMatch(List::isEmpty);
    }

    @Test
    void theGamesOfABroadcastHaveDifferentIds() throws IOException {
        Path file = Needs.data("broadcasts/lichess-candidates-2024.pgn");
        assertThat(updates(Files.readAllBytes(file), "a.pgn"))
                .extracting(Update::gameId)
                .hasSize(56)
                .doesNotHaveDuplicates();
    }
}
