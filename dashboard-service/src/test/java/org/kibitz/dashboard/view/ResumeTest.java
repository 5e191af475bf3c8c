package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.news;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.dashboard.Script;

class ResumeTest {
    @AutoClose
    private final Rig rig = Rig.live();

    private static String lastId(List<Views.Sent> events) {
        return events.stream()
                .map(Views.Sent::id)
                .filter(Objects::nonNull)
                .reduce((first, second) -> second)
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "delay=7"})
    void aClientThatDropsAfterAnyEventGetsJustTheRest(String query) {
        Subscription steady = rig.open(query);
        Script game = Script.started("g");
        for (int i = 0; i < 4; i++) {
            rig.join(game.moves(2).rewind(i));
            rig.pass(3);
        }
        List<Views.Sent> all = Views.read(steady);
        assertThat(all).hasSizeGreaterThan(10);
        for (int seen = 1; seen <= all.size(); seen += 2) {
            List<String> rest = new ArrayList<>(Views.brief(all.subList(seen, all.size())));
            rest.add("ready");
            assertThat(news(rig.open(query, lastId(all.subList(0, seen))))).isEqualTo(rest);
        }
    }

    @Test
    void anIdThatCannotBeHonouredGivesResetAndTheState() {
        rig.join(Script.started("g"));
        String id = lastId(Views.read(rig.open("")));
        List<String> afresh = List.of("reset", "game g1", "ready");

        assertThat(news(rig.open("", "rubbish"))).isEqualTo(afresh);
        assertThat(news(rig.open("game=g", id))).isEqualTo(afresh);
        rig.pass(301);
        assertThat(news(rig.open("", id))).isEqualTo(afresh);

        String fresh = lastId(Views.read(rig.open("")));
        rig.restart();
        assertThat(news(rig.open("", fresh))).isEqualTo(afresh);
    }

    @Test
    void heartbeatsKeepAQuietStreamResumable() {
        Subscription quiet = rig.open("kinds=move");
        rig.pass(1_000);
        rig.view.heartbeat(quiet);
        List<Views.Sent> sent = Views.read(quiet);
        assertThat(Views.brief(sent)).containsExactly("ready", "heartbeat");
        rig.join(Script.started("g").moves(1));
        assertThat(news(rig.open("kinds=move", lastId(sent)))).containsExactly("move g2", "ready");
    }
}
