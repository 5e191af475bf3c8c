package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.news;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;

class EditedTagsTest {
    @AutoClose
    private final Rig rig = Rig.live();

    private static GameTags tags(String white, String black, String event, String round) {
        return new GameTags(player(white), player(black), event, null, null, round, null, null, null, null, null, null);
    }

    /** A name, and after a slash any FIDE id. */
    private static Player player(String text) {
        String[] parts = text.split("/", 2);
        return new Player(parts.length == 1 ? "name:" + parts[0] : "fide:" + parts[1], parts[0], null, null);
    }

    @ParameterizedTest
    @CsvSource({
        "players/name:kid, kid, kidd, ann",
        "players/name:kid, kid, ann, kidd",
        "players/name:kid, kid/7, ann/8, kidd/7",
        "players/name:kid, kid, kidd/7, ann",
        "players/fide:7, kid/7, kidd, ann",
        "games/g, kid, kidd, ann"
    })
    void aHiddenGameStaysHiddenWhenANameIsCorrected(String mark, String was, String white, String black) {
        rig.view.change(rules -> rules.set(Mark.parse("hidden/" + mark), true));
        Subscription client = rig.open("");
        Script game =
                Script.started("g", "club", tags(was, "ann", "Open", "1.1")).moves(2);
        rig.join(game.header(tags(white, black, "Open", "1.1")).moves(1));
        rig.join(Script.started("other", "club", tags("ann", "bob", "Open", "2.1")));

        assertThat(Views.read(client))
                .noneMatch(sent -> sent.data().path("gameId").asText().equals("g"));
        rig.restart();
        rig.view.change(rules -> rules.set(Mark.parse("hidden/" + mark), true));
        assertThat(rig.games("", Viewer.PUBLIC)).containsExactly("other");
        rig.view.change(rules -> rules.set(Mark.parse("hidden/" + mark), false));
        assertThat(rig.games("", Viewer.PUBLIC)).containsExactly("g", "other");
        assertThat(new String(rig.view.detail("g", Viewer.PUBLIC).json(), UTF_8))
                .doesNotContain("\"kid\"");
    }

    @Test
    void pruningALongHistoryKeepsTheEdits() {
        rig.view.change(rules -> rules.set(Mark.parse("hidden/players/name:kid"), true));
        Script game = Script.started("g", "club", GameTags.NONE).header(tags("kid", "ann", "Open", "1"));
        for (int i = 0; i < 600; i++) {
            game.header(tags("kidd", "ann", "Open", "1"));
        }
        rig.join(game.moves(2));
        rig.pass(7_200);
        rig.join(game.rewind(1));
        assertThat(rig.games("", Viewer.PUBLIC)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"follow=player:kid", "follow=board:1&event=Opn", "follow=exciting&event=Opn&round=3"})
    void theGameOnAirStaysThereAndItsMovesKeepComing(String query) {
        Script game = rig.join(
                Script.started("g", "club", tags("kid", "ann", "Opn", "3.1")).moves(2));
        rig.join(Script.started("other", "club", tags("bob", "cy", "Opn", "3.2"))
                .moves(2)
                .finish("1-0"));
        Subscription client = rig.open(query + "&kinds=choice,move");
        assertThat(news(client)).containsExactly("choice g", "ready");

        rig.join(game.header(tags("ann", "kidd", "Open", "4.5")).moves(1));
        rig.pass(30);
        assertThat(news(client)).containsExactly("move g5");
        assertThat(rig.games("event=Opn", Viewer.PUBLIC)).containsExactly("other");
    }

    @Test
    void aBoardGoesToTheGameThatNowHasItsNumber() {
        Script one = rig.join(
                Script.started("one", "club", tags("a", "b", "Open", "3.1")).moves(2));
        Script two = rig.join(
                Script.started("two", "club", tags("c", "d", "Open", "3.2")).moves(2));
        Subscription client = rig.open("follow=board:1&kinds=choice");
        rig.join(one.header(tags("a", "b", "Open", "3.2")));
        rig.join(two.header(tags("c", "d", "Open", "3.1")));
        rig.pass(1);
        assertThat(news(client)).containsExactly("choice one", "ready", "choice two");
    }
}
