package org.kibitz.eval.shell;

import java.time.Duration;
import org.kibitz.messaging.Lead;
import org.kibitz.messaging.LiveTraffic;

/** Keeps backfill's results from piling up before the later stages, which read both modes in one queue. */
final class BackfillPace implements Delivery.Pace {
    private static final int SLICE = 256;

    /** A live move may have to wait for this many. */
    private static final int GENTLE_SLICE = 16;

    private static final long GENTLE_PAUSE_MS = 12;

    /** A stage that is stuck must not stop the topic for its other readers. */
    private static final Duration PATIENCE = Duration.ofMillis(300);

    private final Lead lead;
    private final LiveTraffic live;

    BackfillPace(Lead lead, LiveTraffic live) {
        this.lead = lead;
        this.live = live;
    }

    @Override
    public int awaitTurn() throws InterruptedException {
        boolean gently = live.flows(System.currentTimeMillis());
        if (gently) {
            Thread.sleep(GENTLE_PAUSE_MS);
        }
        int slice = gently ? GENTLE_SLICE : SLICE;
        lead.awaitAtMost(slice, PATIENCE);
        return slice;
    }
}
