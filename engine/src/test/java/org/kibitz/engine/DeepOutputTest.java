package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;

class DeepOutputTest {
    private static DeepResult read(String... lines) {
        DeepOutput output = new DeepOutput();
        for (String line : lines) {
            assertThat(output.accept(line)).isFalse();
        }
        assertThat(output.accept("bestmove e2e4")).isTrue();
        return output.resultFor(Position.initial());
    }

    @ParameterizedTest
    @CsvSource({
        "info depth 9 multipv 1 score cp 90 lowerbound pv c2c4, info depth 9 multipv 2 score cp 30 pv e2e4",
        "info depth 9 multipv 1 score cp 90 pv c2c4, info depth 8 multipv 2 score cp 30 pv e2e4",
        "info depth 9 multipv 1 score cp 90 pv c2c4, info string the end"
    })
    void aDepthThatWasCutShortGivesWayToTheLastWholeOne(String first, String second) {
        DeepResult result = read(
                "info depth 8 multipv 1 score cp 30 pv e2e4 e7e5",
                "info depth 8 multipv 2 score mate -2 pv f2f3",
                first,
                second);
        assertThat(result.depth()).isEqualTo(8);
        assertThat(result.variations())
                .extracting(DeepResult.Variation::line)
                .containsExactly(
                        new SearchResult.Line("e2e4", new Score.Centipawns(30)),
                        new SearchResult.Line("f2f3", new Score.Mate(-2)));
    }

    @ParameterizedTest
    @CsvSource({"cp -250, mate -4, 8", "mate -5, mate -4, 9", "cp 250, mate 4, 9"})
    void beingMatedCountsOnlyIfAWholeDepthSaysSo(String whole, String last, int depth) {
        assertThat(read("info depth 8 score " + whole + " pv e2e4", "info depth 9 score " + last + " pv e2e4")
                        .depth())
                .isEqualTo(depth);
    }

    @Test
    void aBoundIsNoResult() {
        assertThat(read("info depth 2 score mate 7 lowerbound pv e2e4")).isNull();
    }

    @Test
    void aLineEndsAtItsFirstWordThatIsNoLegalMoveOrAtTwelvePlies() {
        assertThat(read("info depth 2 score cp 7 pv e2e4 e7e5 e4e5 g8f6")
                        .variations()
                        .get(0)
                        .moves())
                .hasSize(2);
        assertThat(read("info depth 2 score cp 7 pv" + " g1f3 g8f6 f3g1 f6g8".repeat(9))
                        .variations()
                        .get(0)
                        .moves())
                .hasSize(12);
    }

    @Test
    void anIllegalFirstMoveIsRefused() {
        assertThatThrownBy(() -> read("info depth 2 score cp 7 pv e2e5")).hasMessageContaining("bad move");
    }
}
