package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.kibitz.dashboard.view.Rig.behind;
import static org.kibitz.dashboard.view.Rig.news;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.GameTags;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;
import org.kibitz.http.AccessLevel;

class DelayTest {
    private static final Viewer OPERATOR = new Viewer(Duration.ZERO, AccessLevel.OPERATOR);

    @AutoClose
    private final Rig rig = Rig.live();

    @AutoClose
    private final Rig restarted = new Rig();

    private final ArchivedView view = rig.view;

    @Test
    void aDelayedViewerSeesTheLineAsItWasBeforeItsCorrectionAndResult() {
        Script game = rig.join(Script.started("g").moves(3));
        List<PlyRecord> before = game.line();
        rig.pass(60);
        rig.join(game.rewind(1).moves(1).finish("1-0"));
        rig.pass(10);

        assertThat(view.detail("g", behind(71))).isNull();
        assertThat(view.detail("g", behind(30)).parsedRecords()).isEqualTo(before);
        assertThat(view.detail("g", behind(5)).parsedRecords()).isEqualTo(game.line());
        assertThat(rig.games("status=finished", behind(30))).isEmpty();
        assertThat(rig.games("status=playing", behind(30))).containsExactly("g");
    }

    @Test
    void anHourBackIsStillKnownAfterHoursOfPlay() {
        Script game = Script.started("g");
        for (int i = 0; i < 30; i++) {
            rig.join(game.moves(1));
            rig.pass(600);
        }
        assertThat(view.detail("g", behind(3_600)).parsedRecords())
                .isEqualTo(game.line().subList(0, 25));
    }

    @Test
    void aDelayedStreamGetsEachEventWhenItIsDue() {
        Subscription client = rig.open("delay=30&kinds=start,move,alert,deep");
        Script game = rig.join(Script.started("g").moves(1));
        rig.pass(20);
        rig.alert("a", "g");
        view.accept(game.deep(100, null), rig.now);
        rig.pass(9);
        assertThat(news(client)).containsExactly("ready");
        rig.pass(1);
        assertThat(news(client)).containsExactly("start g1", "move g2");
        assertThat(view.detail("g", behind(30)).parsedRecords().get(0).deep()).isNull();
        assertThat(view.detail("g", behind(30)).shown().alerts()).isZero();
        rig.pass(20);
        assertThat(news(client)).containsExactly("alert g", "deep g2");
    }

    @Test
    void aLeastDelayBindsAllButTheOperatorAndOnlyItsOwnSource() {
        view.change(rules -> rules.setMinDelay("club", Duration.ofSeconds(60)));
        Subscription anyone = rig.open("kinds=start,alert,choice&follow=exciting&delay=1");
        Subscription operator = rig.open("kinds=start&operator");
        rig.join(Script.started("g").moves(1));
        rig.alert("a", "g");
        view.accept(Topic.RECORDS, new Start("free", 0, 1, Mode.LIVE, rig.now, "other", GameTags.NONE), rig.now);
        rig.pass(59);

        assertThat(rig.games("", Viewer.PUBLIC)).containsExactly("free");
        assertThat(view.detail("g", Viewer.PUBLIC)).isNull();
        assertThat(rig.alerts("", Viewer.PUBLIC)).isEmpty();
        assertThat(news(anyone)).containsExactly("choice", "ready", "start free1", "choice free");
        assertThat(news(operator)).containsExactly("ready", "start g1", "start free1");
        assertThat(rig.alerts("", OPERATOR)).containsExactly("a");

        rig.pass(1);
        assertThat(news(anyone)).containsExactly("start g1", "alert g", "choice g");
        assertThat(view.detail("g", Viewer.PUBLIC).shown().delayMs()).isEqualTo(60_000);
    }

    @Test
    void afterARestartTheDelayCountsFromWhenKafkaGotEachEvent() {
        restarted.view.change(rules -> rules.setMinDelay("club", Duration.ofSeconds(98)));
        Script game = restarted.join(Script.started("g").moves(3));
        restarted.view.markCaughtUp();
        Subscription client = restarted.open("");
        assertThat(Views.records(restarted.view, "g")).isEqualTo(game.line().subList(0, 1));
        restarted.pass(1);
        assertThat(news(client)).containsExactly("game g2", "ready", "move g3", "game g3");
    }

    @Test
    void aDelayOutlastsItsSourceByItsOwnLength() {
        view.change(rules -> rules.setMinDelay("club", Duration.ofSeconds(60)));
        rig.join(Script.started("g").finish("1-0"));
        view.rules().minDelays().remove("club", rig.now);
        rig.pass(59);
        assertThat(view.detail("g", Viewer.PUBLIC)).isNull();
        rig.pass(2);
        assertThat(view.detail("g", Viewer.PUBLIC).shown().delayMs()).isZero();
    }

    @Test
    void aRemovedSourcesDelayHoldsUntilItsGamesHaveEndedInPublic() {
        view.change(rules -> rules.setMinDelay("club", Duration.ofSeconds(60)));
        Script game = rig.join(Script.started("g").moves(1));
        view.rules().minDelays().remove("club", rig.now);
        rig.pass(600);
        rig.join(game.moves(1));
        assertThat(Views.game(view, "g").plies()).isEqualTo(1);

        rig.join(game.finish("1-0"));
        rig.pass(59);
        assertThat(Views.game(view, "g").result()).isNull();
        rig.pass(2);
        assertThat(Views.game(view, "g").result()).isEqualTo("1-0");
        assertThat(view.rules().minDelay("club")).isZero();
    }

    @Test
    void raisingTheLeastDelayTakesBackWhatAStreamHasNotSent() {
        Subscription client = rig.open("");
        rig.join(Script.started("g").moves(1));
        view.change(rules -> rules.setMinDelay("club", Duration.ofSeconds(60)));
        assertThat(news(client)).containsExactly("reset", "ready");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "3601", "3600.5", "1m", "NaN", "1e2"})
    void aBadDelayIsRefused(String delay) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Views.given("delay=" + delay).delay())
                .withMessage("delay must be from 0 to 3600 seconds, not " + delay);
    }
}
