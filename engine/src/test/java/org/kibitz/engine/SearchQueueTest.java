package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.engine.SearchPriority.Urgency.BACKFILL;
import static org.kibitz.engine.SearchPriority.Urgency.LIVE;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.engine.SearchPriority.Urgency;

class SearchQueueTest {
    private static final SearchResult LEVEL =
            new SearchResult(5, 0, new SearchResult.Line("a2a3", new Score.Centipawns(0)), null);

    private static final SearchLimits LONG = new SearchLimits(32_000, 128_000, 1);

    private long now;
    private SearchQueue queue = new SearchQueue(2, 100, () -> now);

    private CompletableFuture<SearchResult> ask(String key, Urgency urgency) {
        return ask(key, SearchLimits.PROBE, urgency, ++now);
    }

    private CompletableFuture<SearchResult> ask(String key, SearchLimits limits, Urgency urgency, long since) {
        return queue.request(
                new Search(new RootPosition(Position.initial(), key, false), limits),
                new SearchPriority(urgency, since));
    }

    private List<String> drain() {
        return Stream.generate(queue::poll)
                .takeWhile(Objects::nonNull)
                .map(job -> job.search.root().key())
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
        SearchJob job = queue.poll();
        var during = ask("same", LIVE);
        queue.complete(job, LEVEL);
        assertThat(List.of(first, during, ask("same", LIVE))).allMatch(each -> LEVEL.equals(each.getNow(null)));
        assertThat(drain()).isEmpty();
        assertThat(queue.hits()).isEqualTo(2);
    }

    @Test
    void withTheCacheOffEveryRequestIsASearch() throws Exception {
        queue = new SearchQueue(2, 0, () -> now);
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
    void aMovesLaterSearchesKeepItsPlaceButHistoryProbesEveryMoveFirst() {
        SearchLimits deeper = new SearchLimits(2000, 8000, 1);
        ask("history, later probe", SearchLimits.PROBE, Urgency.HISTORY, 2);
        ask("history, deeper", deeper, Urgency.HISTORY, 1);
        ask("live, later probe", SearchLimits.PROBE, LIVE, 4);
        ask("live, deeper", deeper, LIVE, 3);
        assertThat(drain())
                .containsExactly("live, deeper", "live, later probe", "history, later probe", "history, deeper");
    }

    @Test
    void whileFastGamesAreLiveLongSearchesLeaveAnEngineFree() {
        ask("long 1", LONG, BACKFILL, 1);
        ask("long 2", LONG, BACKFILL, 2);
        ask("long 3", LONG, BACKFILL, 3);
        ask("brief", SearchLimits.PROBE, BACKFILL, 4);
        ask("live", LIVE);
        assertThat(queue.poll().search.root().key()).isEqualTo("live");
        SearchJob running = queue.poll();
        assertThat(drain()).containsExactly("brief");
        assertThat(queue.pollAfter(running).search.root().key()).isEqualTo("long 2");
        now += SearchQueue.RESERVED.toNanos();
        assertThat(drain()).containsExactly("long 3");
    }

    @Test
    void withdrawnJobsDoNotPileUpBehindUrgentOnes() {
        for (int i = 0; i < 20_000; i++) {
            ask("old " + i, BACKFILL).cancel(false);
        }
        assertThat(queue.size(BACKFILL)).isLessThan(5000);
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
