package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.news;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.events.Topic;

/** Moves whose whole records are slow to come, as in a game that was joined late. */
class OverdueTest {
    @AutoClose
    private final Rig rig = Rig.live();

    private final Script game = rig.join(Script.started("g"));

    private Subscription opened(String query) {
        Subscription client = rig.open(query);
        news(client);
        return client;
    }

    @Test
    void aStreamShowsTheNewestMoveAfterASecondThenItsEarlyScoreAndNeverGoesBack() {
        Subscription client = opened("kinds=game,move,deep");
        Views.feed(rig.view, Topic.MOVES, game.moves(2).events());
        rig.pass(0);
        assertThat(news(client)).isEmpty();
        rig.pass(1);
        rig.pass(1);
        assertThat(news(client)).containsExactly("game g3");
        assertThat(news(rig.open("kinds=game"))).containsExactly("game g3", "ready");

        rig.view.accept(game.deep(900, null), rig.now);
        rig.pass(1);
        assertThat(Views.read(client))
                .singleElement()
                .satisfies(sent ->
                        assertThat(sent.data().at("/last/deep/nodes").asInt()).isEqualTo(900));

        Views.join(rig.view, game);
        assertThat(news(client)).containsExactly("move g2", "game g3", "move g3", "game g3", "deep g3", "game g3");
        assertThat(Views.game(rig.view, "g").last().deep().nodes()).isEqualTo(900);
    }

    @Test
    void anEarlyScoreShowsThoughItCameBeforeItsMoveAndAfterARestart() {
        rig.view.accept(game.moves(1).deep(900, null), rig.now);
        Views.feed(rig.view, Topic.MOVES, game.events());
        assertThat(Views.game(rig.view, "g").last().deep().nodes()).isEqualTo(900);
        rig.restart();
        Views.join(rig.view, game);
        assertThat(Views.game(rig.view, "g").last().deep().nodes()).isEqualTo(900);
    }

    @Test
    void aDelayedOrFilteredStreamAndAHiddenGameShowNothingEarly() {
        rig.pass(10);
        List<Subscription> clients = List.of(opened("delay=5"), opened("game=other"));
        Views.feed(rig.view, Topic.MOVES, game.moves(2).events());
        rig.pass(2);
        assertThat(clients).allSatisfy(client -> assertThat(news(client)).isEmpty());

        rig.view.change(rules -> rules.set(Mark.parse("hidden/games/g"), true));
        Subscription everything = opened("");
        rig.pass(2);
        assertThat(news(everything)).isEmpty();
    }
}
