package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.news;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Alert;
import org.kibitz.events.Evidence;

class AlertRenewalTest {
    @AutoClose
    private final Rig rig = Rig.live();

    @Test
    void aRenewalReplacesTheAlertOnceRespectsTheDelayAndSurvivesARestart() {
        rig.join(Script.started("g"));
        Subscription client = rig.open("kinds=alert");
        Alert first = rig.alert("a", "g");
        Alert renewed = first.renew(Alert.Severity.LOW, "less", Evidence.ofCause("depth"));
        rig.pass(10);
        rig.view.accept(renewed, rig.now);
        rig.view.accept(renewed, rig.now);
        assertThat(news(client)).containsExactly("ready", "alert g", "alert g");

        rig.restart();
        rig.view.accept(renewed, rig.now);
        rig.view.accept(first, rig.now);
        assertThat(rig.alerts("", Viewer.PUBLIC)).containsExactly("a:renewal:1");
        assertThat(rig.alerts("", Rig.behind(5))).containsExactly("a");
        assertThat(rig.view.detail("g", Viewer.PUBLIC).shown().alerts()).isEqualTo(1);

        rig.view.accept(renewed.withdraw(rig.now), rig.now);
        rig.restart();
        assertThat(rig.alerts("withdrawn=true", Viewer.PUBLIC)).containsExactly("a:withdrawn");
    }
}
