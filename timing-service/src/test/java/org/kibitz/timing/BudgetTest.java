package org.kibitz.timing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Timing.ThinkTime;

class BudgetTest {
    private final Budget budget = Budget.of(60_000, 2_000, 40, 260);

    @Test
    void aLevelTurnsBackIntoItsTime() {
        assertThat(budget.thinkMs(budget.level(4_321))).isEqualTo(4_321);
    }

    @Test
    void wildLevelsStayBetweenZeroAndTheClock() {
        ThinkTime time = new TimingModel.Levels(50, -50, 0, 50).thinkTime(budget, 1);

        assertThat(time).isEqualTo(new ThinkTime(60_000, 0, 5_400, 60_000));
    }

    @Test
    void crossedQuantilesCloseOnTheMedian() {
        assertThat(new TimingModel.Levels(0, 1, 0, -1).thinkTime(budget, 1))
                .isEqualTo(new ThinkTime(5_400, 5_400, 5_400, 5_400));
    }

    @ParameterizedTest
    @CsvSource({"1000,10", "3000,50", "12000,90"})
    void thePercentilePassesThroughThePredictedQuantiles(long spentMs, double percentile) {
        assertThat(Percentile.of(spentMs, new ThinkTime(5_000, 1_000, 3_000, 12_000), budget))
                .isEqualTo(percentile);
    }
}
