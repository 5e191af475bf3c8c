package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Eval.Judgement;

class WinPercentTest {
    @ParameterizedTest
    @CsvSource({"0, 50", "100, 59.10", "-100, 40.90", "300, 75.11", "1000, 97.54", "5000, 97.54", "-5000, 2.46"})
    void centipawnsFollowTheLichessCurve(int cp, double winPercent) {
        assertThat(WinPercent.ofCentipawns(cp)).isEqualTo(winPercent);
    }

    @ParameterizedTest
    @CsvSource({"0,", "4.99,", "5, INACCURACY", "9.99, INACCURACY", "10, MISTAKE", "14.99, MISTAKE", "15, BLUNDER"})
    void aJudgementStartsAtItsThreshold(double loss, Judgement judgement) {
        assertThat(WinPercent.judgement(loss)).isEqualTo(judgement);
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "5, 80.82", "10, 64.58", "50, 9.53", "100, 0"})
    void accuracyFallsWithTheLossAndStaysInRange(double loss, double accuracy) {
        assertThat(WinPercent.accuracy(loss)).isEqualTo(accuracy);
    }
}
