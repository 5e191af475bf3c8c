package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Views.feed;
import static org.kibitz.dashboard.view.Views.game;
import static org.kibitz.dashboard.view.Views.join;
import static org.kibitz.dashboard.view.Views.records;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Delivery;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.FinalPly;
import org.kibitz.events.GameAccuracy;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;

class GameViewTest {

    @AutoClose
    private final Rig rig = Rig.live();

    private final ArchivedView view = rig.view;

    @Test
    void aMoveShowsAtOnceAndItsOtherPartsWhenJoined() {
        Script game = Script.started("g").moves(2);
        feed(view, Topic.MOVES, game.events());
        feed(view, Topic.RECORDS, game.events().subList(0, 2));
        assertThat(records(view, "g"))
                .containsExactly(game.line().get(0), (PlyRecord) Script.on(Topic.MOVES, game.newest()));
        join(view, game);
        assertThat(records(view, "g")).isEqualTo(game.line());
    }

    @Test
    void aLateRecordDoesNotBringBackAVoidedMove() {
        Script game = Script.started("g").moves(3).rewind(1).moves(1);
        feed(view, Topic.MOVES, game.events());
        feed(view, Topic.RECORDS, game.events().subList(0, 4));
        assertThat(records(view, "g"))
                .containsExactly(game.line().get(0), (PlyRecord) Script.on(Topic.MOVES, game.newest()));
    }

    @Test
    void afterARewindTheLastRecordIsTheOneKept() {
        Script game = Script.started("g").moves(3).finish("1-0").rewind(2);
        join(view, game);
        assertThat(game(view, "g"))
                .extracting(Game::plies, Game::result, Game::last)
                .containsExactly(2, null, game.line().get(1));
    }

    @Test
    void aTopicThatLacksTheStartNeverHidesThePlayers() {
        Script game = Script.started("g").moves(3);
        feed(view, Topic.MOVES, game.events().subList(1, 2));
        assertThat(view.detail("g", Viewer.PUBLIC)).isNull();
        feed(view, Topic.RECORDS, game.events().subList(0, 2));
        feed(view, Topic.MOVES, game.events().subList(2, 4));
        assertThat(game(view, "g").white().name()).isEqualTo("White player");
        join(view, game);
        assertThat(records(view, "g")).isEqualTo(game.line());
    }

    @Test
    void afterAGapInTheMovesTheGameWaitsForTheJoin() {
        Script game = Script.started("g").moves(3);
        feed(view, Topic.RECORDS, game.events().subList(0, 2));
        feed(view, Topic.MOVES, game.events().subList(3, 4));
        assertThat(records(view, "g")).containsExactly(game.line().get(0));
    }

    @Test
    void anyInterleavingOfTheTopicsNeverGoesBackAndEndsWithTheTrueLine() {
        long plies = 0;
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            String id = "g" + seed;
            Script game = Script.random(id, random);
            long furthest = 0;
            for (Delivery next : Delivery.interleaved(List.of(game), List.of(Topic.MOVES, Topic.RECORDS), random)) {
                view.accept(next.topic(), next.event(), Script.BEGINNING);
                long shown = view.detail(id, Viewer.PUBLIC).shown().game().seq();
                boolean due = next.topic() == Topic.RECORDS || next.event().seq() == furthest + 1;
                furthest = due ? Math.max(furthest, next.event().seq()) : furthest;
                assertThat(shown).as(id).isEqualTo(furthest);
            }
            List<PlyRecord> line = game.line();
            plies += line.size();
            assertThat(records(view, id)).as(id).isEqualTo(line);
            PlyRecord last = line.isEmpty() ? null : line.get(line.size() - 1);
            assertThat(game(view, id).last())
                    .as(id)
                    .isEqualTo(last == null || game(view, id).result() == null ? last : FinalPly.of(last));
            assertThat(game(view, id).accuracy()).as(id).isEqualTo(GameAccuracy.of(line));
            assertThat(view.plies()).as(id).isEqualTo(plies);
        }
    }

    @Test
    void overTheLimitFinishedGamesLeaveMemoryBeforeTheQuietest() throws Exception {
        try (Rig small = new Rig(45).caughtUp()) {
            Script busy = small.join(Script.started("busy").moves(3));
            small.join(Script.started("quiet").moves(4));
            Views.join(small.view, Script.started("finished").moves(4).finish("1-0"));
            Views.join(small.view, busy.moves(2));
            assertThat(Rig.news(small.open(""))).containsExactly("game busy6", "game quiet5", "ready");

            Views.join(small.view, busy.moves(20));
            assertThat(Rig.news(small.open(""))).containsExactly("game busy26", "ready");
            assertThat(small.view.plies()).isEqualTo(25);
            assertThat(small.games("", Viewer.PUBLIC)).containsExactly("busy", "finished", "quiet");
        }
    }
}
