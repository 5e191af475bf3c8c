package org.kibitz.eval.deep;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.eval.Moves;
import org.kibitz.events.Deep;
import org.kibitz.events.Finish;
import org.kibitz.events.Mode;
import org.kibitz.events.Pin;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;

class DeepSchedulerTest {
    private static final List<PlyRecord> A = DeepFixtures.game("a", Moves.OPERA_GAME);
    private static final List<PlyRecord> B = DeepFixtures.game("b", "d4 d5");

    private Instant now = Instant.EPOCH;
    private final DeepScheduler scheduler =
            new DeepScheduler(new NodeBudgets(1_000_000, 10_000_000, Duration.ofMinutes(10)), 1, () -> now);

    private boolean finish(MoveSearchTask step) {
        boolean kept = scheduler.keep(
                step, null, new Deep(9, step.nodes, 0, null, null, 50, List.of(), null, null, null, null, false));
        scheduler.end(step);
        return kept;
    }

    /** Works until nothing is left, and lists each step as game, ply and thousands of nodes. */
    private List<String> drain() {
        List<String> steps = new ArrayList<>();
        for (DeepTask task = scheduler.poll(); task != null && steps.size() < 100; task = scheduler.poll()) {
            MoveSearchTask step = (MoveSearchTask) task;
            steps.add(step.game.gameId + step.analysis.move.ply() + " " + step.nodes / 1000);
            finish(step);
        }
        return steps;
    }

    private void pin(String game, int seconds) {
        scheduler.pin(new Pin(game, now.plusSeconds(seconds)));
    }

    @Test
    void eachNewestPositionGetsItsStepsInTurnAndThenAllIsQuiet() {
        A.subList(0, 3).forEach(scheduler::accept);
        scheduler.accept(B.get(0));
        assertThat(drain()).containsExactly("b1 100", "a3 100", "b1 1000", "a3 1000");
        scheduler.accept(A.get(2));
        assertThat(drain()).as("a repeated event earns nothing").isEmpty();
    }

    @Test
    void historyIsLeftToTheReview() {
        scheduler.accept(A.get(0));
        scheduler.accept(Moves.with(DeepFixtures.blunder(A.get(1)), "history", true));
        assertThat(drain()).isEmpty();
    }

    @Test
    void theFirstStepSeesFurtherThanALongQuickSearch() {
        scheduler.accept(DeepFixtures.searched(A.get(0), 300_000));
        assertThat(drain()).containsExactly("a1 1500");
    }

    @Test
    void aPinnedGameGoesFirstAndFurtherWithoutStarvingTheRest() {
        pin("a", 60);
        scheduler.accept(A.get(0));
        scheduler.accept(B.get(0));
        assertThat(drain()).containsExactly("a1 100", "a1 1000", "b1 100", "a1 10000", "b1 1000");
    }

    @Test
    void aPinExpiresAndAShorterOneDoesNotCutIt() {
        pin("a", 60);
        pin("a", 1);
        now = now.plusSeconds(59);
        assertThat(scheduler.pins()).isEqualTo(1);
        now = now.plusSeconds(1);
        scheduler.accept(A.get(0));
        assertThat(drain()).containsExactly("a1 100", "a1 1000");
    }

    @Test
    void theNextMoveDropsTheSearch() {
        scheduler.accept(A.get(0));
        MoveSearchTask step = (MoveSearchTask) scheduler.poll();
        scheduler.accept(A.get(1));
        assertThat(step.isWanted()).isFalse();
        assertThat(finish(step)).isFalse();
        assertThat(drain()).containsExactly("a2 100", "a2 1000");
    }

    @Test
    void theLastFewDoubtedMovesGetAVerdictThoughPlayHasGoneOn() {
        A.subList(0, 6).forEach(move -> scheduler.accept(DeepFixtures.blunder(move)));
        scheduler.accept(A.get(6));
        assertThat(drain()).containsExactly("a6 100", "a5 100", "a4 100", "a3 100", "a7 100", "a7 1000");
    }

    @Test
    void aRewindDropsEvenADoubtedMove() {
        scheduler.accept(DeepFixtures.blunder(A.get(0)));
        MoveSearchTask step = (MoveSearchTask) scheduler.poll();
        scheduler.accept(new Rewind("a", 1, 9, Mode.LIVE, now, 0));
        assertThat(finish(step)).isFalse();
        assertThat(drain()).isEmpty();
    }

    @Test
    void aLongStepGivesWayToAnotherGamesMoveAndIsTakenUpAgain() {
        scheduler.accept(A.get(0));
        finish((MoveSearchTask) scheduler.poll());
        MoveSearchTask second = (MoveSearchTask) scheduler.poll();
        scheduler.accept(B.get(0));
        assertThat(finish(second)).isFalse();
        assertThat(drain()).containsExactly("b1 100", "b1 1000", "a1 1000");
    }

    @Test
    void backfillFinishedAndSilentGamesGetLittleOrNothingUntilPinned() {
        Moves.of("e4").forEach(scheduler::accept);
        scheduler.accept(B.get(0));
        now = now.plusSeconds(601);
        scheduler.accept(A.get(0));
        scheduler.accept(new Finish("a", 0, 9, Mode.LIVE, now, "1-0", null));
        assertThat(drain()).containsExactly("a1 100");
        pin("b", 60);
        pin("game", 60);
        assertThat(drain()).containsExactly("b1 100", "b1 1000", "b1 10000");
    }

    @Test
    void requestsGoFirstAndOnlySoManyWait() {
        scheduler.accept(A.get(0));
        List<Boolean> taken = new ArrayList<>();
        for (int i = 0; i <= DeepScheduler.MAX_REQUESTS; i++) {
            taken.add(scheduler.request(
                    new DeepTask.Request(Position.initial(), 10_000, null, null, new CompletableFuture<>())));
        }
        assertThat(taken.indexOf(false)).isEqualTo(DeepScheduler.MAX_REQUESTS);
        assertThat(scheduler.poll()).isInstanceOf(DeepTask.Request.class);
    }
}
