package org.kibitz.eval.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.kibitz.eval.HeldSearches.LEVEL;
import static org.kibitz.events.Mode.BACKFILL;
import static org.kibitz.events.Mode.LIVE;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.events.Mode;

class JobQueueTest {
    private JobQueue queue = new JobQueue("engine", 4, 100);

    private CompletableFuture<SearchResult> ask(String key, Mode lane) throws InterruptedException {
        return queue.request(Position.initial(), key, lane);
    }

    private List<String> drain() {
        return Stream.generate(queue::poll)
                .takeWhile(Objects::nonNull)
                .map(job -> job.key)
                .toList();
    }

    @Test
    void liveJobsLeaveFirstAndEachLaneKeepsItsOrder() throws Exception {
        ask("old 1", BACKFILL);
        ask("live 1", LIVE);
        ask("old 2", BACKFILL);
        ask("live 2", LIVE);
        assertThat(drain()).containsExactly("live 1", "live 2", "old 1", "old 2");
    }

    @Test
    void aLiveRequestPromotesAWaitingBackfillJob() throws Exception {
        ask("first", BACKFILL);
        ask("shared", BACKFILL);
        ask("shared", LIVE);
        assertThat(drain()).containsExactly("shared", "first");
    }

    @Test
    void oneSearchAnswersEarlierAndLaterRequests() throws Exception {
        var first = ask("same", BACKFILL);
        Job job = queue.poll();
        var during = ask("same", LIVE);
        queue.complete(job, LEVEL);
        assertThat(List.of(first, during, ask("same", LIVE))).allMatch(each -> LEVEL.equals(each.getNow(null)));
        assertThat(drain()).isEmpty();
        assertThat(queue.hits()).isEqualTo(2);
    }

    @Test
    void withTheCacheOffEveryRequestIsASearch() throws Exception {
        queue = new JobQueue("engine", 4, 0);
        ask("same", LIVE);
        queue.complete(queue.poll(), LEVEL);
        ask("same", LIVE);
        ask("same", LIVE);
        assertThat(drain()).hasSize(2);
        assertThat(queue.hits()).isZero();
    }

    @Test
    void aFailureIsNotCached() throws Exception {
        var first = ask("same", LIVE);
        queue.fail(queue.poll(), new EngineException("it died"));
        assertThat(first).isCompletedExceptionally();
        assertThat(ask("same", LIVE)).isNotDone();
        assertThat(drain()).containsExactly("same");
    }

    @Test
    void aJobIsDroppedOnlyWhenNobodyWantsIt() throws Exception {
        ask("withdrawn", LIVE).cancel(false);
        ask("shared", BACKFILL);
        ask("shared", LIVE).cancel(false);
        assertThat(drain()).containsExactly("shared");
    }

    @Test
    void aFullBackfillLaneBlocksItsCallerButNotTheLiveLane() throws Exception {
        for (int i = 0; i < 4; i++) {
            ask("old " + i, BACKFILL);
        }
        var fifth = new FutureTask<>(() -> ask("old 4", BACKFILL));
        Thread caller = new Thread(fifth);
        caller.start();
        await().until(() -> caller.getState() == Thread.State.WAITING);
        ask("live", LIVE);
        assertThat(List.of(queue.poll().key, queue.poll().key, queue.poll().key))
                .containsExactly("live", "old 0", "old 1");
        await().until(fifth::isDone);
        assertThat(drain()).containsExactly("old 2", "old 3", "old 4");
    }

    @Test
    void closingCancelsWaitingAndLaterRequests() throws Exception {
        var waiting = ask("waiting", BACKFILL);
        queue.close();
        assertThat(waiting).isCancelled();
        assertThat(ask("later", LIVE)).isCancelled();
        assertThat(queue.take()).isNull();
    }
}
