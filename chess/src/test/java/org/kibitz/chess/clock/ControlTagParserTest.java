package org.kibitz.chess.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.clock.TimeControl.Period;

class ControlTagParserTest {
    @Test
    void readsTheStandardForm() {
        assertThat(ControlTagParser.meanings("40/7200:20/3600:900+0.5").get(0).periods())
                .containsExactly(
                        new Period(40, 7_200_000, 0), new Period(20, 3_600_000, 0), new Period(0, 900_000, 500));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            15 min/game + 10 sec/move                                            | 900+10
            90'+30"                                                              | 5400+30
            90' + 30''                                                           | 5400+30
            1 hour 30 minutes plus 30 seconds a move                             | 5400+30
            90 min / 40 moves + 30 min + 30 sec / move                           | 40/5400+30:1800+30
            40 moves in 2 hours, then 30 mins, 30 secs a move from move 41       | 40/7200:1800+30
            120 minutes for 40 moves, with 10 seconds a move after move 40       | 40/7200:0+10
            10 minutes, 1 second increment starting at move 41                   | 40/600:0+1
            G/90+30                                                              | 5400+30
            G/60;d5                                                              | 3600d5
            40/120, SD/30; d10                                                   | 40/7200d10:1800d10
            25 min with 10 sec delay                                             | 1500d10
            """)
    void readsProse(String prose, String standard) {
        assertThat(ControlTagParser.meanings(prose)).containsExactly(ControlTagParser.numeric(standard));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "?", "blitz", "600:300", "90 min + 30 min", "100'/60 + 50'/20 & 30\"", "0/60"})
    void givesUpRatherThanGuess(String tag) {
        assertThat(ControlTagParser.meanings(tag)).isEmpty();
    }

    @Test
    void anyTextGivesSoundPeriodsOrNone() {
        String[] parts = "40|0|1|999|30|/|:|+|d|G/| |min|sec|moves|from move |after move |h|'|\"|.".split("\\|");
        Random random = new Random(5);
        int read = 0;
        for (int i = 0; i < 30_000; i++) {
            StringBuilder tag = new StringBuilder();
            random.ints(random.nextInt(12), 0, parts.length).forEach(part -> tag.append(parts[part]));
            for (TimeControl control : ControlTagParser.meanings(tag.toString())) {
                read++;
                assertThat(control.periods()).isNotEmpty().allMatch(p -> p.moves() >= 0 && p.timeMs() >= 0);
                assertThat(control.mostAfter(100)).isNotNegative();
            }
        }
        assertThat(read).isGreaterThan(500);
    }
}
