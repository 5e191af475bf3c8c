package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.review.ReviewPlanner;
import org.kibitz.dashboard.review.ViewedPlies;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Repetition;
import org.kibitz.events.ReviewRequest;

/** The planner on a real view. */
class ReviewOrderTest {
    @AutoClose
    private final Rig rig = Rig.live();

    private final ViewedPlies viewed = new ViewedPlies(() -> rig.now);
    private ReviewPlanner planner = planner();

    private ReviewPlanner planner() {
        return new ReviewPlanner(rig.view.reviews(), viewed, () -> rig.now);
    }

    /** @param begunAfter how many seconds after the script's beginning the game is first seen */
    private Script finished(String id, int minutes, int plies, int begunAfter) {
        Script game = Script.startedAfter(id, begunAfter);
        for (int ply = 0; ply < plies; ply++) {
            game.move("/clocks/baseMs", minutes * 60_000);
        }
        return rig.join(game.finish("1-0"));
    }

    private List<String> plan(int instances) {
        return planner.plan(instances, rig.view.onScreen()).stream()
                .map(request -> request.move().gameId() + request.move().ply() + " "
                        + request.priority().name().toLowerCase(Locale.ROOT))
                .toList();
    }

    @Test
    void viewedThenAskedThenSlowGamesNewestFirstEvenAfterACrash() {
        finished("older", 90, 1, 1);
        finished("newer", 90, 1, 2);
        finished("blitz", 3, 1, 3);
        finished("asked", 1, 1, 0);
        finished("seen", 1, 3, 0);
        finished("aired", 1, 1, 0);
        rig.view.reviews().ask("asked");
        rig.restart();
        planner = planner();
        viewed.add("seen", 2);
        rig.open("game=aired");

        assertThat(plan(1))
                .containsExactly(
                        "seen2 viewed_ply",
                        "seen3 viewed_game",
                        "seen1 viewed_game",
                        "aired1 viewed_game",
                        "asked1 asked",
                        "newer1 classical",
                        "older1 classical",
                        "blitz1 blitz");
    }

    @Test
    void aRequestIsRepeatedOnlyWhenItWouldLapseOrItsPriorityChanges() {
        Script game = finished("g", 90, 3, 0);
        assertThat(plan(0)).isEmpty();
        assertThat(plan(1)).hasSize(3);
        assertThat(plan(1)).isEmpty();
        rig.view.accept(game.reviewed(1, 900, null), rig.now);
        viewed.add("g", 3);
        assertThat(plan(1)).containsExactly("g3 viewed_ply", "g2 viewed_game");
        rig.pass(10);
        assertThat(plan(1)).containsExactly("g3 viewed_ply", "g2 viewed_game");
        rig.pass(20);
        assertThat(plan(1)).containsExactly("g2 classical", "g3 classical");
    }

    @Test
    void aMoveThatWasStoredWithoutItsRepetitionIsRequestedWithIt() {
        Script game = Script.started("g");
        Position position = Position.initial();
        for (String san : "e4 e5 Nf3 Nf6 Ng1 Ng8 d4 d5".split(" ", -1)) {
            Move move = San.parse(position, san);
            Position after = position.play(move);
            game.move(
                    "/san", san,
                    "/uci", Uci.write(position, move),
                    "/fenBefore", Fen.write(position),
                    "/fen", Fen.write(after));
            position = after;
        }
        rig.join(game.finish("1-0"));

        List<PlyRecord> moves =
                planner.plan(1, List.of()).stream().map(ReviewRequest::move).toList();

        String repeated = moves.get(1).fen();
        assertThat(moves.subList(0, 5)).extracting(PlyRecord::repetition).containsOnlyNulls();
        assertThat(moves.subList(5, 8))
                .extracting(PlyRecord::repetition)
                .containsExactly(
                        new Repetition(repeated, List.of("g1f3", "g8f6", "f3g1", "f6g8")),
                        new Repetition(repeated, List.of("g1f3", "g8f6", "f3g1", "f6g8", "d2d4")),
                        null);
    }

    @Test
    void onlyAWindowIsRequestedAndEachResultLetsInAnother() {
        Script game = finished("g", 90, 300, 0);
        assertThat(plan(1)).hasSize(128);
        rig.view.accept(game.reviewed(1, 900, null), rig.now);
        assertThat(plan(1)).containsExactly("g129 classical");
        assertThat(plan(2)).hasSize(128);
    }

    @Test
    void aGameThatGetsNoResultsGivesWayForAWhile() {
        finished("stuck", 90, 200, 0);
        Script other = finished("other", 3, 1, 0);
        assertThat(plan(1)).doesNotContain("other1 blitz");
        rig.pass(601);
        plan(1);
        assertThat(plan(1)).containsExactly("other1 blitz");
        rig.view.accept(other.reviewed(1, 900, null), rig.now);
        rig.pass(7_200);
        assertThat(plan(1)).contains("stuck1 classical");
    }
}
