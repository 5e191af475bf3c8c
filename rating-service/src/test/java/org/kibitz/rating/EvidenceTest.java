package org.kibitz.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Ratings.Estimate;
import org.kibitz.models.trees.Row;

class EvidenceTest {
    private final Interval interval =
            new Interval(List.of(new Interval.Knot(2, 400), new Interval.Knot(12, 300)), 1.5, 1.2);

    @Test
    void eachPlayerKeepsTheirOwnScores() {
        Row<MoveInput> row = new Row<>(MoveInput.class);
        Evidence evidence = Evidence.NONE.after(row, 100).after(row, -40).after(row, 300);
        int own = Evidence.INPUTS.indexOf("own_score");

        assertThat(evidence.row(true)[own]).isEqualTo(200);
        assertThat(evidence.row(false)[own]).isEqualTo(-40);
        assertThat(evidence.row(true)[Evidence.INPUTS.indexOf("own_loss")]).isNaN();
    }

    @ParameterizedTest
    @CsvSource({"1,400", "2,400", "7,350", "12,300", "200,300"})
    void theReachIsLinearBetweenKnotsAndLevelBeyondThem(int ply, double reach) {
        assertThat(interval.reachAt(ply)).isEqualTo(reach);
    }

    @Test
    void theIntervalWidensWithTheShareOfMovesThatLackEvidence() {
        Row<MoveInput> judged = new Row<>(MoveInput.class);
        judged.set(MoveInput.LOSS, 2);
        Evidence evidence = Evidence.NONE.after(judged, 0).after(new Row<>(MoveInput.class), 0);

        assertThat(interval.around(1500, evidence)).isEqualTo(new Estimate(1500, 840, 2160));
    }
}
