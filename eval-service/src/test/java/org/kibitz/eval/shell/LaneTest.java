package org.kibitz.eval.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kibitz.eval.Moves;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;

class LaneTest {
    private final Rig rig = new Rig();
    private final Lane lane = new Lane("backfill", Rig.MOVES.topic(), () -> rig.reading(Mode.BACKFILL, rig.consumer()));

    @AfterEach
    void stop() {
        lane.stop();
        Rig.await(lane::hasEnded);
    }

    @Test
    void afterAFailureItStartsAgainFromTheLastCommit() {
        AtomicInteger calls = new AtomicInteger();
        rig.broker = message -> calls.incrementAndGet() == 2
                ? CompletableFuture.failedFuture(new TopicAuthorizationException("not yet"))
                : CompletableFuture.completedFuture(null);
        rig.write(Moves.of("e4 e5 Nf3"));
        rig.searches.release();
        lane.start();
        Rig.await(() -> rig.committed() == 3);
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(2L, 2L, 3L, 4L);
    }

    @Test
    void resultsLeaveOnlyAsThePaceAllowsAndAreCommittedAfterTheLast() {
        Semaphore turns = new Semaphore(1);
        rig.pace = () -> {
            turns.acquire();
            return 2;
        };
        rig.write(Moves.of("e4 e5 Nf3"));
        rig.searches.release();
        lane.start();
        Rig.await(turns::hasQueuedThreads);
        assertThat(rig.evals).hasSize(2);
        assertThat(rig.committed()).isLessThan(3);
        turns.release();
        Rig.await(() -> rig.committed() == 3);
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(2L, 3L, 4L);
    }

    @Test
    void itIsReadyOnlyInItsGroupAndStopsWithoutWaitingForTheEngines() {
        rig.write(Moves.of("e4"));
        assertThat(lane.isReady()).isFalse();
        lane.start();
        Rig.await(() -> lane.isReady() && lane.open() > 0);
        stop();
        assertThat(lane.isReady()).isFalse();
        assertThat(rig.searches.requests)
                .isNotEmpty()
                .allMatch(request -> request.result().isCancelled());
        assertThat(rig.committed()).isZero();
    }

    @Test
    void whenTheEnginesCloseItEndsAndPublishesNoLesserTier() {
        rig.write(Moves.of("e4"));
        lane.start();
        Rig.await(() -> lane.open() > 0);
        rig.searches.requests.forEach(request -> request.result().cancel(false));
        Rig.await(lane::hasEnded);
        assertThat(rig.evals).isEmpty();
        assertThat(rig.committed()).isZero();
    }
}
