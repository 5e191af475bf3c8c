package org.kibitz.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Clocks;
import org.kibitz.events.PlyRecord;

class TimeTroubleTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # base s, increment s, moves to the control, left s, in trouble
            7200,  0, 15, 420, true
            7200,  0,  2, 240, false
            7200,  0,  1,  20, true
            5400, 30, 15, 420, false
            5400, 30, 10, 120, true
            5400, 30,   , 240, false
            5400,  0,   , 240, true
             180,  0,   ,  17, true
             180,  2,   ,  17, false
             180,  2,   ,   8, true
             180, 30,   ,   4, true
            """)
    void theIncrementAndTheMovesToTheControlCount(long base, long increment, Integer moves, long left, boolean low) {
        Clocks clocks = new Clocks(1000 * left, 1000 * base, 1000 * base, 1000 * increment, moves, false);
        PlyRecord move =
                Script.started("g").moves(1).move("/clocks", clocks).line().get(1);
        assertThat(TimeTrouble.after(move)).isEqualTo(new TimeTrouble(low, false));
    }
}
