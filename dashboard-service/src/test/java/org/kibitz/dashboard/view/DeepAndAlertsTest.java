package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.news;

import java.time.Duration;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Alert;
import org.kibitz.events.DeepEval;
import org.kibitz.http.AccessLevel;

class DeepAndAlertsTest {
    private static final Viewer WRITER = new Viewer(Duration.ZERO, AccessLevel.WRITE);

    @AutoClose
    private final Rig rig = Rig.live();

    private final ArchivedView view = rig.view;

    @Test
    void theDeepestResultShowsWhateverOrderTheyComeIn() {
        Script game = Script.started("g").moves(1);
        Subscription client = rig.open("kinds=move,deep");
        view.accept(game.deep(200, null), rig.now);
        rig.join(game);
        view.accept(game.deep(900, null), rig.now);
        view.accept(game.deep(300, null), rig.now);

        assertThat(news(client)).containsExactly("ready", "move g2", "deep g2", "deep g2");
        assertThat(Views.game(view, "g").last().deep().nodes()).isEqualTo(900);
        assertThat(Views.records(view, "g").get(0).deep().nodes()).isEqualTo(900);
    }

    @Test
    void aResultForAVoidedMoveIsDropped() {
        Script game = rig.join(Script.started("g").moves(1));
        view.accept(game.deep(200, null), rig.now);
        DeepEval late = game.deep(900, null);
        rig.join(game.rewind(0).moves(1));
        view.accept(late, rig.now);
        assertThat(Views.records(view, "g")).isEqualTo(game.line());
    }

    @Test
    void alertsAreListedOnceNewestFirstAndPaged() {
        Alert first = rig.alert("a", "g");
        rig.join(Script.started("g"));
        rig.alert("b", "g");
        rig.alert("b", "g");
        rig.alert("c", null);
        rig.pass(10);
        view.accept(first.withdraw(rig.now), rig.now);

        assertThat(rig.alerts("", WRITER)).containsExactly("c", "b");
        assertThat(rig.alerts("withdrawn=true&game=g", Viewer.PUBLIC)).containsExactly("b", "a:withdrawn");
        assertThat(rig.alerts("game=g", Rig.behind(5))).containsExactly("b", "a");
        assertThat(view.detail("g", Viewer.PUBLIC).shown().alerts()).isEqualTo(1);
        String next = view.alerts(AlertQuery.of(Views.given("limit=1")), WRITER).next();
        assertThat(rig.alerts("cursor=" + next, Viewer.PUBLIC)).containsExactly("b");
    }

    @Test
    void anAlertAboutASourceIsOnlyForThoseWhoMayWrite() {
        Subscription reader = rig.open("kinds=alert");
        Subscription writer = rig.open("kinds=alert&writer");
        rig.alert("stalled", null);

        assertThat(news(reader)).containsExactly("ready");
        assertThat(news(writer)).containsExactly("ready", "alert");
        assertThat(news(rig.open("kinds=alert"))).containsExactly("ready");
        assertThat(news(rig.open("kinds=alert&writer"))).containsExactly("alert", "ready");
        assertThat(rig.alerts("withdrawn=true", Viewer.PUBLIC)).isEmpty();
        assertThat(rig.alerts("", WRITER)).containsExactly("stalled");
    }

    @Test
    void swingsAndLowClocksExciteUntilTheGameEndsOrItsFeedDies() {
        rig.join(Script.started("calm").moves(4));
        Script wild = rig.join(
                Script.started("wild").moves(2).move("/eval/winPercent", 80).moves(1));
        rig.join(Script.started("low").moves(3).move("/clocks/whiteMs", 8_000));
        Function<String, ShownGame> shown = id -> view.detail(id, Viewer.PUBLIC).shown();

        assertThat(shown.apply("wild").excitement())
                .isGreaterThan(shown.apply("low").excitement());
        assertThat(shown.apply("low").excitement())
                .isGreaterThan(shown.apply("calm").excitement());
        assertThat(shown.apply("low").timeTrouble()).isEqualTo(new TimeTrouble(true, false));
        rig.join(wild.finish("1-0"));
        assertThat(shown.apply("wild").excitement()).isZero();
        rig.pass(600);
        assertThat(shown.apply("low").excitement()).isZero();
    }
}
