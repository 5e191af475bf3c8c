package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Views.feed;
import static org.kibitz.dashboard.view.Views.game;
import static org.kibitz.dashboard.view.Views.ids;
import static org.kibitz.dashboard.view.Views.join;
import static org.kibitz.dashboard.view.Views.records;

import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Delivery;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;

class GameViewTest {
    private static final GameQuery ALL = Views.query(null, null, null, null);

    private final GameView view = new GameView(1_000, InstantSource.system());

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
    void anyInterleavingOfTheTopicsNeverGoesBackAndEndsWithTheTrueLine() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            GameView rebuilt = new GameView(1_000, InstantSource.system());
            Script game = Script.random("g", random);
            long furthest = 0;
            for (Delivery next : Delivery.interleaved(List.of(game), List.of(Topic.MOVES, Topic.RECORDS), random)) {
                rebuilt.accept(next.topic(), next.event(), Script.BEGINNING);
                furthest = Math.max(furthest, next.event().seq());
                assertThat(rebuilt.page(ALL, Viewer.PUBLIC)
                                .games()
                                .get(0)
                                .game()
                                .seq())
                        .as("seed %d", seed)
                        .isEqualTo(furthest);
            }
            List<PlyRecord> line = game.line();
            assertThat(records(rebuilt, "g")).as("seed %d", seed).isEqualTo(line);
            assertThat(game(rebuilt, "g").last())
                    .as("seed %d", seed)
                    .isEqualTo(line.isEmpty() ? null : line.get(line.size() - 1));
            assertThat(rebuilt.plies()).as("seed %d", seed).isEqualTo(line.size());
        }
    }

    @Test
    void overTheLimitFinishedGamesGoBeforeTheQuietest() {
        GameView small = new GameView(15, InstantSource.system());
        Script busy = Script.started("busy").moves(3);
        join(small, busy);
        join(small, Script.started("quiet").moves(4));
        join(small, Script.started("finished").moves(4).finish("1-0"));
        join(small, busy.moves(2));
        assertThat(ids(small.page(ALL, Viewer.PUBLIC))).containsExactly("busy", "quiet");
        join(small, busy.moves(5));
        assertThat(ids(small.page(ALL, Viewer.PUBLIC))).containsExactly("busy");
        assertThat(small.plies()).isEqualTo(10);
    }

    @Test
    void theSlowerTopicDoesNotBringBackAnEvictedGame() {
        GameView small = new GameView(6, InstantSource.system());
        Script old = Script.started("old").moves(3).finish("1-0");
        join(small, old);
        join(small, Script.started("new").moves(3));
        feed(small, Topic.MOVES, old.events());
        assertThat(ids(small.page(ALL, Viewer.PUBLIC))).containsExactly("new");
    }
}
