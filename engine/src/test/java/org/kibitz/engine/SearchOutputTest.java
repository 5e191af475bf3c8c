package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.engine.SearchResult.Line;

class SearchOutputTest {
    private static SearchResult read(String... lines) {
        return output(lines).raw(Position.initial(), Probe.NODES);
    }

    private static SearchOutput output(String... lines) {
        SearchOutput output = new SearchOutput();
        for (int i = 0; i < lines.length; i++) {
            assertThat(output.accept(lines[i])).isEqualTo(i == lines.length - 1);
        }
        return output;
    }

    @Test
    void theLastScoreOfEachLineCountsAndChatterDoesNot() {
        SearchResult result = read(
                "info depth 1 seldepth 1 multipv 1 score cp 18 nodes 20 pv e2e4",
                "info depth 1 seldepth 1 multipv 2 score cp 10 nodes 20 pv d2d4",
                "info depth 2 seldepth 9 multipv 1 score cp 40 nodes 90 pv d2d4 d7d5",
                "info depth 2 seldepth 2 multipv 2 score mate -3 nodes 90 pv f2f3 e7e5",
                "info string the score cp 999 pv a2a3",
                "info depth 3 currmove g1f3 currmovenumber 1",
                "a word from the author",
                "bestmove d2d4 ponder d7d5");
        assertThat(result)
                .isEqualTo(new SearchResult(
                        2, 1, new Line("d2d4", new Score.Centipawns(40)), new Line("f2f3", new Score.Mate(-3))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"lowerbound", "upperbound"})
    void aBoundCountsAsTheScore(String bound) {
        SearchResult result = read(
                "info depth 4 score cp 10 pv e2e4",
                "info depth 5 score cp -35 " + bound + " nodes 2000 pv e2e4",
                "bestmove e2e4");
        assertThat(result)
                .isEqualTo(
                        new SearchResult(5, 0, new Line("e2e4", new Score.Centipawns(-35)), null, Probe.NODES, false));
    }

    @ParameterizedTest
    @CsvSource({
        "cp 10, mate 3 upperbound, CENTIPAWNS, 10",
        "cp 10, mate 3 lowerbound, CENTIPAWNS, 10",
        "cp 10, mate -3, CENTIPAWNS, 10",
        "mate -5, mate -3, MATE, -5",
        "mate -3, mate -3, MATE, -3",
        "cp 10, mate 3, MATE, 3",
        "mate 4 lowerbound, mate 3 lowerbound, CENTIPAWNS, 1000"
    })
    void aMateCountsOnlyIfItIsProven(String earlier, String last, String unit, int score) {
        SearchOutput output = output(
                "info depth 4 score " + earlier + " pv e2e4",
                "info depth 5 score " + last + " pv e2e4",
                "bestmove e2e4");
        SearchResult checked = output.checked(Position.initial(), 4000, null);
        assertThat(checked.best())
                .isEqualTo(new Line("e2e4", unit.equals("MATE") ? new Score.Mate(score) : new Score.Centipawns(score)));
        SearchResult raw = output.raw(Position.initial(), 4000);
        assertThat(raw.hasUnprovenMate()).isEqualTo(!raw.best().equals(checked.best()));
    }

    @ParameterizedTest
    @CsvSource({
        "info depth 0 score mate 0, bestmove (none), 'no move, though there is one'",
        "info depth 1 score cp 5 pv e2e4, bestmove 0000, 'no move, though there is one'",
        "info depth 1, bestmove e2e4, no score",
        "info depth 1 score cp 5 pv e2e4, bestmove e2e5, bad move",
        "info depth 1 score cp 5 pv e2e4, bestmove, bad move",
        "info depth 1 score cp much pv e2e4, bestmove e2e4, cannot be read",
        "info depth 1 score cp 2000000000 pv e2e4, bestmove e2e4, out of range"
    })
    void outputThatIsNoAnswerIsRefused(String info, String last, String cause) {
        assertThatThrownBy(() -> read(info, last))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining(cause);
    }
}
