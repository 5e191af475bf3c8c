package org.kibitz.chess.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.pgn.Results.Reason;

class ResultsTest {
    /** Black could castle next. */
    private static final String MOVES = "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 ";

    private static String game(String tag, String moves) {
        return "[White \"Oru\"]\n[Result \"" + tag + "\"]\n\n" + moves;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-0           | 1-0     |
            1/2           | 1/2-1/2 |
            ½             | 1/2-1/2 |
            0,5 : 0,5     | 1/2-1/2 |
            draw          | 1/2-1/2 |
            1/2-0         | 1/2-0   |
            0-½           | 0-1/2   |
            0-0           | 0-0     | FORFEIT
            -:-           | 0-0     | FORFEIT
            -/-           | 0-0     | FORFEIT
            ---           | 0-0     | FORFEIT
            0F-0F         | 0-0     | FORFEIT
            0-0 ff        | 0-0     | FORFEIT
            +:-           | 1-0     | FORFEIT
            +/-           | 1-0     | FORFEIT
            +--           | 1-0     | FORFEIT
            + - -         | 1-0     | FORFEIT
            1-0 ff        | 1-0     | FORFEIT
            1-0F          | 1-0     | FORFEIT
            1F-0F         | 1-0     | FORFEIT
            1-0 (forfeit) | 1-0     | FORFEIT
            -:+           | 0-1     | FORFEIT
            -/+           | 0-1     | FORFEIT
            --+           | 0-1     | FORFEIT
            0-1 w/o       | 0-1     | FORFEIT
            1/2-0 bye     | 1/2-0   | BYE
            bye           |         | BYE
            """)
    void aSpellingEndsTheGameAndIsWrittenSoThatItReadsBack(String text, String result, Reason reason)
            throws IOException {
        for (String moves : List.of("", MOVES)) {
            Read read = Read.of(game(text, moves + text + "\n\n") + game(text, moves + text));
            assertThat(read.warnings()).isEmpty();
            assertThat(read.errors()).isEmpty();
            assertThat(read.games()).hasSize(2).allSatisfy(game -> {
                assertThat(game.result()).isEqualTo(result);
                assertThat(game.reason()).isEqualTo(reason);
                assertThat(game.moves()).hasSize(moves.isEmpty() ? 0 : 7);
                assertThat(game.ended()).isTrue();
            });
            PgnGame game = read.games().get(0);
            StringBuilder out = new StringBuilder();
            PgnWriter.write(out, game.tags(), game.start(), List.of(), result == null ? "*" : result);
            assertThat(out.toString()).containsPattern("\n\n(1-0|0-1|1/2-1/2|\\*)\n\n$");
            assertThat(Read.of(out.toString()).only().result()).isEqualTo(result);
            assertThat(Read.of(out.toString()).only().reason()).isEqualTo(reason);
        }
    }

    @ParameterizedTest
    @CsvSource({"1/2,1/2-1/2,", "0-1/2,0-1/2,", "-:-,0-0,FORFEIT", "0-1 ff,0-1,FORFEIT", "1-0 {forfeit},1-0,FORFEIT"})
    void anUnmistakableResultNeedsNoTag(String text, String result, Reason reason) {
        PgnGame game = Read.of(MOVES + text + "\n").only();
        assertThat(game.result()).isEqualTo(result);
        assertThat(game.reason()).isEqualTo(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"+/-", "-/+", "+-", "--+", "=", "0-0"})
    void aVerdictOrCastlingEndsNoGame(String text) {
        assertThat(Read.of(game("*", MOVES + text + "\n")).only().result()).isNull();
        assertThat(Read.of(game("1-0", MOVES + text + "\n")).only().reason()).isNull();
    }

    @Test
    void bothMayLoseAfterCastling() {
        assertThat(Read.of(game("0-0", MOVES + "0-0 0-0\n")).plies()).containsExactly(8);
        assertThat(Read.of(game("0-0", MOVES + "4... 0-0\n")).plies()).containsExactly(8);
    }

    @Test
    void otherTagsMayGiveTheReason() {
        assertThat(Read.of("[Black \"BYE\"]\n1-0").only().reason()).isEqualTo(Reason.BYE);
        assertThat(Read.of("[Black \"Bye\"]\n1. e4 e5 1-0").only().reason()).isNull();
        assertThat(Read.of("[Termination \"Forfeit\"]\n1-0").only().reason()).isEqualTo(Reason.FORFEIT);
        assertThat(Read.of("[Termination \"Time forfeit\"]\n1-0").only().reason())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1-1", "+:+", "--", "2-0", "soon"})
    void whatIsNoResultIsReported(String text) {
        Read read = Read.of(game(text, "*"));
        assertThat(read.only().result()).isNull();
        assertThat(read.warnings()).singleElement().asString().contains("cannot be read");
    }
}
