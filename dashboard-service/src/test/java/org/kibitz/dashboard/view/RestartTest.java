package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.behind;
import static org.kibitz.dashboard.view.Rig.news;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.kibitz.dashboard.Delivery;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.archive.TestDatabase;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Topic;
import org.kibitz.http.AccessLevel;

@ParameterizedClass
@EnumSource(TestDatabase.Engine.class)
class RestartTest {
    @AutoClose
    private final Rig rig;

    RestartTest(TestDatabase.Engine engine) {
        rig = new Rig(10_000, engine).caughtUp();
    }

    @Test
    void allIsThereWithoutReadingAnythingAgain() {
        Script game = rig.join(Script.started("g").moves(1));
        rig.pass(60);
        rig.join(game.moves(1));
        rig.join(Script.started("over").finish("1-0"));
        rig.alert("a", "g");
        rig.alert("stalled", null);
        Views.feed(rig.view, Topic.MOVES, game.moves(1).events());
        rig.view.accept(game.deep(700, null), rig.now);

        rig.restart();

        assertThat(Views.records(rig.view, "g")).hasSize(2);
        assertThat(rig.view.detail("g", behind(30)).records()).hasSize(1);
        assertThat(rig.alerts("", new Viewer(Duration.ZERO, AccessLevel.WRITE))).containsExactly("stalled", "a");
        assertThat(news(rig.open(""))).containsExactly("game g3", "game over2", "alert g", "ready");
        assertThat(rig.view.archivedGames()).isEqualTo(2);
        Views.join(rig.view, game);
        assertThat(Views.game(rig.view, "g").last().deep().nodes()).isEqualTo(700);
    }

    @Test
    void aKillAtAnyMomentLosesNothingThatIsReadAgainFromTheCheckpoint() {
        Random random = new Random(1);
        List<Script> games =
                List.of(Script.random("a", random), Script.random("b", random), Script.random("c", random));
        games.forEach(game -> game.moves(3).rewind(1).moves(2));
        List<Delivery> all = Delivery.interleaved(games, List.of(Topic.MOVES, Topic.RECORDS), random);
        int checkpoint = 0;
        int kills = 0;
        for (int next = 0; next < all.size(); ) {
            Delivery each = all.get(next++);
            boolean written = random.nextInt(6) == 0;
            rig.view.setWriting(false);
            rig.view.accept(each.topic(), each.event(), rig.now);
            rig.view.setWriting(written);
            checkpoint = written ? next : checkpoint;
            if (random.nextInt(15) == 0) {
                rig.restart();
                next = checkpoint;
                kills++;
            }
        }
        rig.view.setWriting(true);
        assertThat(kills).isGreaterThan(3);
        for (Script game : games) {
            assertThat(Views.records(rig.view, game.newest().gameId())).isEqualTo(game.line());
        }
        assertThat(rig.view.archivedGames()).isEqualTo(3);
        assertThat(rig.view.games()).isEqualTo(3);
    }
}
