package org.kibitz.eval.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Mode;

class OutletTest {
    private static final int POLL = 256;

    @Test
    void aLongQueueEarnsItsOffsetsAsItLeaves() {
        Rig rig = new Rig();
        Semaphore turns = new Semaphore(1);
        Delivery.Pace pace = () -> {
            turns.acquire();
            return POLL;
        };
        Outlet outlet = Outlet.start(
                new Delivery(
                        (topic, message) -> CompletableFuture.completedFuture(null),
                        new LaneMetrics(rig.metrics, Mode.BACKFILL),
                        (event, age) -> {},
                        pace),
                "outlet");
        try {
            List<Item> poll = Collections.nCopies(
                    POLL, Item.read(rig.write(new byte[] {'?'}, "backfill", Rig.NOW), Mode.BACKFILL));
            synchronized (outlet) {
                for (int polls = 1; polls <= 3; polls++) {
                    outlet.add(
                            poll.stream().map(Work::rejected).toList(),
                            Map.of(Rig.MOVES, new OffsetAndMetadata(polls * POLL)));
                }
            }
            Rig.await(turns::hasQueuedThreads);
            assertThat(outlet.takeEarned()).containsEntry(Rig.MOVES, new OffsetAndMetadata(POLL));
        } finally {
            outlet.stop();
        }
    }
}
