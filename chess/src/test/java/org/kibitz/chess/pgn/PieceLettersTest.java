package org.kibitz.chess.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PieceLettersTest {
    /** Its first piece move could be made by a knight, a bishop, the queen or the king. */
    private static final String GAME = "1. e4 d5 2. Ne2 {[%clk 0:04:58]} dxe4 3. Nf4 e3 4. Bc4 exf2+ 5. Ke2 Nc6"
            + " 6. Rg1 fxg1=N+ 7. Qxg1 Bg4+ 8. Ke1 Qd7 9. Nc3 O-O-O 10. Nce2";

    private static List<PgnMove> moves(String text) {
        return Read.of(text + " *").only().moves();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "K D T L S",
                "R D T F C",
                "R D T A C",
                "R D T B C",
                "R D T N C",
                "K D T L P",
                "K D T L R",
                "K H W G S",
                "K D V S J",
                "K V B F H",
                "Кр Ф Л С К",
                "♔ ♕ ♖ ♗ ♘"
            })
    void aGameReadsWholeAndIsNeverMisreadWhileItGrows(String letters) {
        String text = Pattern.compile("[KQRBN]")
                .matcher(GAME)
                .replaceAll(letter -> letters.split(" ")["KQRBN".indexOf(letter.group())]);
        List<PgnMove> english = moves(GAME);
        assertThat(english).hasSize(19);
        Read read = Read.of(text + " 1-0");
        assertThat(read.only().moves()).isEqualTo(english);
        assertThat(read.errors()).isEmpty();
        assertThat(read.warnings()).isEmpty();
        for (int end = text.indexOf("dxe4") - 1; end > 0; end = text.indexOf(' ', end + 1)) {
            List<PgnMove> part = moves(text.substring(0, end));
            assertThat(part).as(text.substring(0, end)).isEqualTo(english.subList(0, part.size()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. Sf3 Sf6                     | 1. Nf3 Nf6
            1. d4 d5 2. Pf3 Pf6            | 1. d4 d5 2. Nf3 Nf6
            1. Pd4 Pd5 2. Pf3 Pf6          | 1. d4 d5 2. f3 f6
            1. d4 d5 2. Rd2 Rd7 3. Re3 Re6 | 1. d4 d5 2. Kd2 Kd7 3. Ke3 Ke6
            1. e4 e5 2. Hf3 Sc6            | 1. e4 e5 2. Qf3 Nc6
            1. e4 e5 2. Hf3 Hc6            | 1. e4 e5 2. Nf3 Nc6
            1. d4 c5 2. Cf3 Cf6 3. Re4 Rd5 | 1. d4 c5 2. Nf3 Nf6
            """)
    void theLettersThatMakeItLegalDecide(String text, String english) {
        assertThat(moves(text)).isNotEmpty().isEqualTo(moves(english));
    }

    @Test
    void aMoveOnWhichLanguagesDifferWaitsOrIsAnError() {
        Read playing = Read.of("1. e4 e5 2. Hf3 *");
        assertThat(playing.plies()).containsExactly(2);
        assertThat(playing.errors()).isEmpty();
        assertThat(playing.warnings()).singleElement().asString().contains("move 2: Hf3 is ambiguous (Qf3 or Nf3)");
        assertThat(Read.of("1. e4 e5 2. Hf3 1-0").only().error()).contains("Hf3 is ambiguous");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nc4", "Kf3", "Re2", "Nc4 Nc6 3. Qh5"})
    void aSlipInEnglishIsNoOtherLanguage(String slip) {
        PgnGame game = Read.of("1. e4 e5 2. " + slip + " *").only();
        assertThat(game.moves()).hasSize(2);
        assertThat(game.error()).endsWith("is illegal");
    }

    @Test
    void aRefusedMoveIsNamedAsWrittenAndHandedOnInEnglish() {
        PgnGame game = Read.of("1. e4 e5 2. Cf3 Cc6 3. Rg1 Fc5 *").only();
        assertThat(game.error()).endsWith("move 3: Rg1 is illegal");
        assertThat(game.refusedMove()).isEqualTo("Kg1");
    }

    @Test
    void aLetterApartFromItsSquareIsNoNovelty() {
        assertThat(Read.of("1. e4 e5 2. N f3 *").only().error()).endsWith("\"N\" is not a move");
    }
}
