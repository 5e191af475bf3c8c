package org.kibitz.ingest.feeds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.events.GameTags;

/** Which pushed games are one game, and which are two. */
class EditedTagsTest {
    private static final String TAGS = """
            [Event "Spring Open"]
            [Date "2025.03.01"]
            [Round "2.1"]
            [White "Marsh, Edda"]
            [Black "Quill, Otto"]
            """;
    private static final String OPENING = "1. e4 c5 2. Nf3";
    private static final String SICILIAN = OPENING + " d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be2 e5";
    private static final String SLAV = "1. d4 d5 2. c4 c6 3. Nf3 Nf6 4. Nc3 e6";

    private final IngestCluster ingest = new IngestCluster();
    private final ConsumerView seen = ingest.seen;

    private static String game(String tags, String moves, String result) {
        return tags + "\n" + moves + " " + result + "\n\n";
    }

    private static String swapped(String tags) {
        return tags.replace("[White", "[Was").replace("[Black", "[White").replace("[Was", "[Black");
    }

    private String push(String tags, String moves, String result) {
        return ingest.push(game(tags, moves, result)).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Marsh, Edda | Marsch, Edda
            Quill, Otto | Tamm, Ruth
            Spring Open | Spring Cup
            2025.03.01  | 2025.03.02
            2.1         | 3.1
            2.1         | 2.7
            """)
    void anEditedTagKeepsTheGameInPlayAndAfterIt(String from, String to) throws Exception {
        String edited = TAGS.replace(from, to);
        String id = push(TAGS, OPENING, "*");
        assertThat(push(edited, SICILIAN, "1-0")).isEqualTo(id);
        assertThat(seen.tags.values())
                .containsExactlyElementsOf(
                        ConsumerView.of(game(edited, "", "*")).tags.values());
        ingest.restart();
        assertThat(push(TAGS, SICILIAN, "1-0")).isEqualTo(id);
        assertThat(seen.tags).isEqualTo(ConsumerView.of(game(TAGS, "", "*")).tags);
        assertThat(seen.rewinds).isZero();
        assertThat(ingest.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, *", "false, 1-0", "true, 1-0"})
    void twoUploadsThatShareALongOpeningAreTwoGames(boolean named, String result) throws Exception {
        String tags = named ? "[Event \"Live Chess\"]\n[White \"marsh\"]\n[Black \"quill\"]\n" : "";
        String theory = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 ";
        String first = theory + "Nbd2 Bb7 Bc2 Re8 Nf1 Bf8 Ng3 g6 a4 c5";
        String id = push(tags, first, result);
        assertThat(push(tags, first.replace("a4 c5", "b3 c6"), result)).isEqualTo(id);
        assertThat(push(tags, theory + "c4 c6 cxb5 axb5 Nc3 Ba6 Bg5 h6 Bh4 Nh5", result))
                .isEqualTo(id + "-2");
        assertThat(ingest.warnings).singleElement().asString().contains("both are kept");
    }

    @Test
    void swappedColoursArePutRightEvenIfOnePlayerIsUnknown() throws Exception {
        String tags = TAGS.replace("Quill, Otto", "?");
        String id = push(swapped(tags), OPENING, "*");
        assertThat(push(tags, SICILIAN, "*")).isEqualTo(id);
        assertThat(seen.tags.get(id).white().name()).isEqualTo("Marsh, Edda");
        assertThat(seen.tags.get(id).black()).isNull();
    }

    @Test
    void aFideIdKnowsAPlayerWhoseNameIsWrittenAnew() throws Exception {
        String tags = TAGS.replace("2.1", "2") + "[WhiteFideId \"11\"]\n[BlackFideId \"12\"]\n";
        String id = push(tags, "", "*");
        assertThat(push(tags.replace("Marsh, Edda", "Марш").replace("Quill, Otto", "Квилл"), "1. e4", "*"))
                .isEqualTo(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1. e4", "1. e4 e5", SLAV})
    void aRematchWithTheSameTagsIsAnotherGameAndSendingEitherAgainMakesNoCopy(String moves) throws Exception {
        String first = push(TAGS, SICILIAN, "1-0");
        String second = push(TAGS, moves, "*");
        assertThat(second).isEqualTo(first + "-2");
        assertThat(ingest.warnings).singleElement().asString().contains(first, second, "both are kept");
        ingest.restart();
        assertThat(push(TAGS, SICILIAN, "1-0")).isEqualTo(first);
        assertThat(push(TAGS, moves, "0-1")).isEqualTo(second);
        assertThat(ingest.push(game(TAGS, SICILIAN, "1-0") + game(TAGS, moves, "0-1")))
                .containsExactly(first, second);
        assertThat(seen.results).hasSize(2).containsEntry(first, "1-0").containsEntry(second, "0-1");
        assertThat(seen.rewinds).isZero();
    }

    @Test
    void aGamesFilesSentAgainFromTheFirstMakeNoCopy() throws Exception {
        for (int time = 0; time < 2; time++) {
            push(TAGS.replace("Marsh", "Marsch"), "", "*");
            push(TAGS, OPENING, "*");
            push(TAGS, SICILIAN, "1-0");
        }
        assertThat(seen.results.values()).containsExactly("1-0");
        assertThat(seen.lines).hasSize(1);
        assertThat(seen.rewinds).isZero();
    }

    @Test
    void aRematchThatBeginsAsAnOldFileDidIsTakenOnceItDiffers() throws Exception {
        String first = push(TAGS, OPENING, "*");
        push(TAGS, SICILIAN, "1-0");
        push(TAGS, OPENING, "*");
        push(TAGS, SICILIAN.replace(" e5", ""), "*");
        assertThat(push(TAGS, SICILIAN.replace(" e5", " e6"), "*")).isEqualTo(first + "-2");
        assertThat(seen.results).containsOnlyKeys(first);
        assertThat(seen.rewinds).isZero();
    }

    @Test
    void aRematchThatRepeatsTheFirstGameStaysApartFromIt() throws Exception {
        String first = push(TAGS, SICILIAN, "1-0");
        String second = push(TAGS, "1. e4", "*");
        assertThat(push(TAGS, SICILIAN, "*")).isEqualTo(second);
        assertThat(seen.results).containsOnlyKeys(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"*", "1-0"})
    void aSecondUploadWithNoTagsIsAnotherGame(String result) throws Exception {
        String first = push("", OPENING, result);
        String second = push("", "1. d4 d5", result);
        assertThat(push("", OPENING, result)).isEqualTo(first).isNotEqualTo(second);
        assertThat(seen.lines).hasSize(2);
        assertThat(seen.rewinds).isZero();
    }

    @Test
    void twoChesscomExportsWithNoLinkAreTwoGamesEvenWithTheSameMoves() throws Exception {
        String tags =
                "[Event \"Live Chess\"]\n[Site \"Chess.com\"]\n[White \"edda\"]\n[Black \"otto\"]\n[EndTime \"10:00:00 PST\"]\n";
        push(tags, SICILIAN, "1-0");
        push(tags.replace("10:00", "10:07"), SICILIAN, "1-0");
        ingest.push(game(tags, SLAV, "0-1"), "another.pgn");
        assertThat(seen.results.values()).containsExactlyInAnyOrder("1-0", "1-0", "0-1");
    }

    @ParameterizedTest
    @CsvSource({"*,*", "1-0,1-0", "1-0,*"})
    void correctionsAndTakebacksStayWithTheirGame(String before, String after) throws Exception {
        String id = push(TAGS, SICILIAN, before);
        assertThat(push(TAGS, SICILIAN.replace("a6", "h6"), before)).isEqualTo(id);
        assertThat(push(TAGS, SICILIAN.replace(" a6 6. Be2 e5", ""), after)).isEqualTo(id);
        assertThat(seen.lines).containsOnlyKeys(id);
        assertThat(seen.sans(id)).hasSize(9);
        assertThat(seen.results.getOrDefault(id, "*")).isEqualTo(after);
    }

    @Test
    void gamesThatOnlyBeginAlikeStayApartThoughPushedOneByOne() throws Exception {
        push(TAGS, SICILIAN, "*");
        push(TAGS.replace("2.1", "2.2").replace("Marsh", "Tamm").replace("Quill", "Ulm"), SICILIAN, "*");
        push(TAGS.replace("2.1", "2.3").replace("Quill", "Voss"), SICILIAN, "*");
        push(TAGS.replace("2.1", "3.1").replace("Quill", "Wren"), SICILIAN, "*");
        assertThat(seen.lines).hasSize(4);
    }

    @Test
    void theReturnGameOfAMatchIsNoSwapOfColours() throws Exception {
        push(TAGS, "", "*");
        push(swapped(TAGS).replace("2.1", "3.1"), "", "*");
        assertThat(seen.lines).hasSize(2);
    }

    @Test
    void gamesWithIdsOfTheirOwnAreNeverTakenForEachOther() throws Exception {
        assertThat(push(TAGS + "[GameId \"a\"]\n", SICILIAN, "1-0")).isEqualTo("a");
        assertThat(push(TAGS + "[GameId \"b\"]\n", SICILIAN, "1-0")).isEqualTo("b");
    }

    @Test
    void twoClubsThatUseOneGameIdKeepTheirGames() throws Exception {
        String north = TAGS + "[GameId \"7\"]\n";
        String south = north.replace("Marsh", "Tamm").replace("Quill", "Ulm");
        ingest.push(game(north, "1. e4", "*"), "north");
        assertThat(ingest.push(game(south, "1. e4", "*"), "south")).containsExactly("7-2");
        assertThat(ingest.push(game(south, SICILIAN, "0-1"), "south")).containsExactly("7-2");
        assertThat(seen.sans("7")).containsExactly("e4");
        assertThat(seen.results).containsOnlyKeys("7-2");
    }

    @Test
    void aSecondSourceThatStillHasTheOldNameCarriesTheSameGame() throws Exception {
        String id = push(TAGS, OPENING, "*");
        push(TAGS.replace("Marsh", "Marsch"), OPENING, "*");
        assertThat(ingest.push(game(TAGS, SICILIAN, "*"), "backup")).containsExactly(id);
        assertThat(seen.tags.get(id).white().name()).isEqualTo("Marsch, Edda");
    }

    @Test
    void aGameThatIngestHasNotSeenGoesOnAndIsNotOverwritten() throws Exception {
        String id = push(TAGS, OPENING, "*");
        ingest.forget();
        assertThat(push(TAGS, SICILIAN, "1-0")).isEqualTo(id);
        ingest.forget();
        push(TAGS, SLAV, "0-1");
        assertThat(seen.results.values()).containsExactlyInAnyOrder("1-0", "0-1");
    }

    @Test
    void gamesFromBeforeAnUpgradeKeepTheirIdsThroughAnEditAndARematch() throws Exception {
        String others = TAGS.replace("2.1", "2.2").replace("Marsh", "Tamm").replace("Quill", "Ulm");
        String playing = push(TAGS, OPENING, "*");
        String finished = push(others, SLAV, "0-1");
        ingest.upgrade();
        assertThat(push(TAGS.replace("Spring", "May"), SICILIAN, "1-0")).isEqualTo(playing);
        assertThat(push(others, "1. e4", "*")).isEqualTo(finished + "-2");
        assertThat(seen.results).containsOnlyKeys(playing, finished);
    }

    @Test
    void gamesWithNoBoardAreNumberedInTheirRoundHoweverTheyArePushed() throws Exception {
        String one = game(TAGS.replace("2.1", "2"), "1. e4", "*");
        String two = one.replace("Marsh", "Tamm").replace("Quill", "Ulm");
        String three = one.replace("Marsh", "Voss").replace("Quill", "Wren");
        ingest.push(one);
        ingest.push(two);
        ingest.push(three + two);
        assertThat(boards()).containsExactly(null, "2", "3");
        ingest.push(one);
        assertThat(boards()).containsExactly("1", "2", "3");
        ingest.push(three + one + two);
        assertThat(boards()).containsExactly("2", "3", "1");
        ingest.push(one.replace("*", "e5 1-0"));
        assertThat(seen.tags.get(ingest.push(one.replace("e4", "d4")).get(0)).board())
                .isEqualTo("2");
    }

    private List<String> boards() {
        return seen.tags.values().stream().map(GameTags::board).toList();
    }
}
