package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.news;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;

class StalenessTest {
    @AutoClose
    private final Rig rig = Rig.live();

    private List<String> games(String status) {
        return rig.games("status=" + status, Viewer.PUBLIC);
    }

    @Test
    void aGameSilentFarPastItsClockIsStaleUntilItsNextMove() {
        Script game = rig.join(Script.started("g").moves(2));
        rig.join(Script.started("pairing"));
        rig.pass(30 * 60);
        rig.join(game.header("Renamed"));
        Subscription client = rig.open("kinds=game");
        news(client);
        assertThat(games("playing")).containsExactly("g");

        rig.pass(5 * 60);
        assertThat(games("playing")).isEmpty();
        assertThat(games("stale")).containsExactly("g");
        assertThat(games("waiting")).containsExactly("pairing");
        assertThat(rig.games("status=playing", Rig.behind(600))).containsExactly("g");
        rig.pass(60);
        assertThat(Views.read(client))
                .singleElement()
                .matches(sent -> sent.data().get("stale").asBoolean());
        rig.restart();
        assertThat(games("stale")).containsExactly("g");

        rig.join(game.moves(1));
        assertThat(games("playing")).containsExactly("g");
    }

    @ParameterizedTest
    @CsvSource({
        "BOARD, 40/5400+30:1800+30, 2, 3",
        "CHESSCOM, 1/259200, 73, 75",
        "LICHESS, -, 335, 337",
        "LICHESS, 5400+30, 0, 1"
    })
    void theMarginFitsTheKindOfGame(Platform platform, String control, int playingHours, int staleHours) {
        GameTags tags = new GameTags(null, null, null, null, null, null, null, control, null, null, platform, null);
        rig.join(Script.started("g", "club", tags).move("/clocks/baseMs", 5_400_000));
        rig.pass(playingHours * 3_600);
        assertThat(games("playing")).containsExactly("g");
        rig.pass((staleHours - playingHours) * 3_600);
        assertThat(games("stale")).containsExactly("g");
    }

    @Test
    void aSilentGameGivesWayOnAirButOneWhoseClockStillRunsDoesNot() {
        Script game = rig.join(Script.started("g").moves(2));
        rig.join(Script.started("next"));
        Subscription client = rig.open("follow=board:2&kinds=choice");
        rig.join(game.runningClocks(3_600_000, 100_000));
        rig.pass(3_000);
        rig.pass(30);
        assertThat(news(client)).containsExactly("choice g", "ready");
        rig.pass(1_000);
        rig.pass(30);
        assertThat(news(client)).containsExactly("choice next");
    }

    @Test
    void aDelayedViewerGetsTheRunningClocksOfTheirOwnTime() {
        Script game = rig.join(Script.started("g").moves(2).runningClocks(160_000, 171_000));
        rig.pass(150);
        rig.join(game.runningClocks(3_000, 171_000));
        rig.restart();

        ShownGame late = rig.view.detail("g", Rig.behind(60)).shown();
        ShownGame live = rig.view.detail("g", Viewer.PUBLIC).shown();
        assertThat(late.game().runningClocks().whiteMs()).isEqualTo(160_000);
        assertThat(late.timeTrouble()).isEqualTo(TimeTrouble.NONE);
        assertThat(live.game().runningClocks().whiteMs()).isEqualTo(3_000);
        assertThat(live.timeTrouble()).isEqualTo(new TimeTrouble(true, false));
        rig.join(game.moves(1));
        assertThat(Views.game(rig.view, "g").runningClocks()).isNull();
    }
}
