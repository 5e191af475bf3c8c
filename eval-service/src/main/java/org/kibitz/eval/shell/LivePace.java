package org.kibitz.eval.shell;

import java.time.Duration;
import org.kibitz.messaging.Lead;

/**
 * Holds live results back while the stages in this process are far behind. They would come out no sooner, and the join
 * would spend its time on storing them.
 */
final class LivePace implements Delivery.Pace {
    private static final int MOST_AHEAD = 192;
    private static final int SLICE = 128;
    private static final Duration PATIENCE = Duration.ofMillis(200);

    private final Lead lead;

    LivePace(Lead lead) {
        this.lead = lead;
    }

    @Override
    public int awaitTurn() throws InterruptedException {
        lead.awaitAtMost(MOST_AHEAD, PATIENCE);
        return SLICE;
    }
}
