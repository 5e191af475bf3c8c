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
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;

class AgendaTest {
    private static final List<PlyRecord> A = Live.game("a", Moves.OPERA_GAME);
    private static final List<PlyRecord> B = Live.game("b", "d4 d5");

    private Instant now = Instant.EPOCH;
    private final Agenda agenda = new Agenda(new Budgets(1_000_000, 10_000_000, Duration.ofMinutes(10)), 1, () -> now);

    private boolean finish(Step step) {
        boolean kept =
                agenda.keep(step, null, new Deep(9, step.nodes, 0, null, null, 50, List.of(), null, null, null, null));
        agenda.end(step);
        return kept;
    }

    /** Works until nothing is left, and lists each step as game, ply and thousands of nodes. */
    private List<String> drain() {
        List<String> steps = new ArrayList<>();
        for (Task task = agenda.poll(); task != null && steps.size() < 100; task = agenda.poll()) {
            Step step = (Step) task;
            steps.add(step.game.gameId + step.spot.move.ply() + " " + step.nodes / 1000);
            finish(step);
        }
        return steps;
    }

    private void pin(String game, int seconds) {
        agenda.pin(new Pin(game, now.plusSeconds(seconds)));
    }

    @Test
    void eachNewestPositionGetsItsStepsInTurnAndThenAllIsQuiet() {
        A.subList(0, 3).forEach(agenda::accept);
        agenda.accept(B.get(0));
        assertThat(drain()).containsExactly("b1 100", "a3 100", "b1 1000", "a3 1000");
        agenda.accept(A.get(2));
        assertThat(drain()).as("a repeated event earns nothing").isEmpty();
    }

    @Test
    void historyIsLeftToTheReview() {
        agenda.accept(A.get(0));
        agenda.accept(Moves.with(Live.blunder(A.get(1)), "history", true));
        assertThat(drain()).isEmpty();
    }

    @Test
    void theFirstStepSeesFurtherThanALongQuickSearch() {
        agenda.accept(Live.searched(A.get(0), 300_000));
        assertThat(drain()).containsExactly("a1 1500");
    }

    @Test
    void aPinnedGameGoesFirstAndFurtherWithoutStarvingTheRest() {
        pin("a", 60);
        agenda.accept(A.get(0));
        agenda.accept(B.get(0));
        assertThat(drain()).containsExactly("a1 100", "a1 1000", "b1 100", "a1 10000", "b1 1000");
    }

    @Test
    void aPinExpiresAndAShorterOneDoesNotCutIt() {
        pin("a", 60);
        pin("a", 1);
        now = now.plusSeconds(59);
        assertThat(agenda.pins()).isEqualTo(1);
        now = now.plusSeconds(1);
        agenda.accept(A.get(0));
        assertThat(drain()).containsExactly("a1 100", "a1 1000");
    }

    @Test
    void theNextMoveDropsTheSearch() {
        agenda.accept(A.get(0));
        Step step = (Step) agenda.poll();
        agenda.accept(A.get(1));
        assertThat(step.isWanted()).isFalse();
        assertThat(finish(step)).isFalse();
        assertThat(drain()).containsExactly("a2 100", "a2 1000");
    }

    @Test
    void theLastFewDoubtedMovesGetAVerdictThoughPlayHasGoneOn() {
        A.subList(0, 6).forEach(move -> agenda.accept(Live.blunder(move)));
        agenda.accept(A.get(6));
        assertThat(drain()).containsExactly("a6 100", "a5 100", "a4 100", "a3 100", "a7 100", "a7 1000");
    }

    @Test
    void aRewindDropsEvenADoubtedMove() {
        agenda.accept(Live.blunder(A.get(0)));
        Step step = (Step) agenda.poll();
        agenda.accept(new Rewind("a", 1, 9, Mode.LIVE, now, 0));
        assertThat(finish(step)).isFalse();
        assertThat(drain()).isEmpty();
    }

    @Test
    void aLongStepGivesWayToAnotherGamesMoveAndIsTakenUpAgain() {
        agenda.accept(A.get(0));
        finish((Step) agenda.poll());
        Step second = (Step) agenda.poll();
        agenda.accept(B.get(0));
        assertThat(finish(second)).isFalse();
        assertThat(drain()).containsExactly("b1 100", "b1 1000", "a1 1000");
    }

    @Test
    void backfillFinishedAndSilentGamesGetLittleOrNothingUntilPinned() {
        Moves.of("e4").forEach(agenda::accept);
        agenda.accept(B.get(0));
        now = now.plusSeconds(601);
        agenda.accept(A.get(0));
        agenda.accept(new Finish("a", 0, 9, Mode.LIVE, now, "1-0", null));
        assertThat(drain()).containsExactly("a1 100");
        pin("b", 60);
        pin("game", 60);
        assertThat(drain()).containsExactly("b1 100", "b1 1000", "b1 10000");
    }

    @Test
    void requestsGoFirstAndOnlySoManyWait() {
        agenda.accept(A.get(0));
        List<Boolean> taken = new ArrayList<>();
        for (int i = 0; i <= Agenda.MAX_REQUESTS; i++) {
            taken.add(agenda.request(
                    new Task.Request(Position.initial(), 10_000, null, null, new CompletableFuture<>())));
        }
        assertThat(taken.indexOf(false)).isEqualTo(Agenda.MAX_REQUESTS);
        assertThat(agenda.poll()).isInstanceOf(Task.Request.class);
    }
}
