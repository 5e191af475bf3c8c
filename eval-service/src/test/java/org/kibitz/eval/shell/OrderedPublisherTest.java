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

class OrderedPublisherTest {
    private static final int POLL = 256;

    @Test
    void aLongQueueEarnsItsOffsetsAsItLeaves() {
        Rig rig = new Rig();
        Semaphore turns = new Semaphore(1);
        Delivery.Pace pace = () -> {
            turns.acquire();
            return POLL;
        };
        OrderedPublisher publisher = OrderedPublisher.start(
                new Delivery(
                        (topic, message) -> CompletableFuture.completedFuture(null),
                        new LaneMetrics(rig.metrics, Mode.BACKFILL),
                        (event, age) -> {},
                        pace),
                "publisher");
        try {
            List<Item> poll = Collections.nCopies(
                    POLL, Item.read(rig.write(new byte[] {'?'}, "backfill", Rig.NOW), Mode.BACKFILL));
            synchronized (publisher) {
                for (int polls = 1; polls <= 3; polls++) {
                    publisher.add(
                            poll.stream().map(Work::rejected).toList(),
                            Map.of(Rig.MOVES, new OffsetAndMetadata(polls * POLL)));
                }
            }
            Rig.await(turns::hasQueuedThreads);
            assertThat(publisher.takeEarned()).containsEntry(Rig.MOVES, new OffsetAndMetadata(POLL));
        } finally {
            publisher.stop();
        }
    }
}
