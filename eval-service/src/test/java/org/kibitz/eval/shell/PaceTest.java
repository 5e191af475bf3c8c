package org.kibitz.eval.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.kibitz.messaging.Lead;
import org.kibitz.messaging.LiveTraffic;

@Timeout(60)
class PaceTest {
    private final LiveTraffic traffic = new LiveTraffic();
    private final List<Integer> leadsAllowed = new ArrayList<>();
    private final Lead noting = new Lead() {
        @Override
        public void awaitAtMost(int records, Duration shedder) {
            leadsAllowed.add(records);
        }
    };

    @Test
    void backfillKeepsCloseToTheStagesOnlyWhileLiveMovesFlow() throws Exception {
        BackfillPace pace = new BackfillPace(noting, traffic);
        assertThat(pace.awaitTurn()).isEqualTo(256);
        traffic.seen(System.currentTimeMillis());
        assertThat(pace.awaitTurn()).isEqualTo(16);
        traffic.seen(System.currentTimeMillis() - LiveTraffic.LINGER.toMillis());
        assertThat(pace.awaitTurn()).isEqualTo(256);
        assertThat(leadsAllowed).containsExactly(256, 16, 256);
    }

    @Test
    void theLeadThatBackfillMayBuildDoesNotHoldLiveResults() throws Exception {
        traffic.seen(System.currentTimeMillis());
        int slice = new BackfillPace(noting, traffic).awaitTurn();
        new LivePace(noting).awaitTurn();
        assertThat(leadsAllowed.get(1)).isGreaterThan(leadsAllowed.get(0) + slice);
    }

    @Test
    void aStuckStageStopsNeitherLane() throws Exception {
        Lead stuck = new Lead() {
            @Override
            public long records() {
                return Long.MAX_VALUE;
            }
        };
        assertThat(new LivePace(stuck).awaitTurn()).isPositive();
        assertThat(new BackfillPace(stuck, traffic).awaitTurn()).isPositive();
    }
}
