package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.kibitz.dashboard.view.Views.ids;
import static org.kibitz.dashboard.view.Views.join;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Mode;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;

class PagingTest {
    @AutoClose
    private final Rig elsewhere = new Rig();

    @AutoClose
    private final Rig rig = new Rig();

    private final ArchivedView view = rig.view;

    @Test
    void pagesHoldEachGameOnceWhileGamesChangeAndOnAnotherInstance() {
        ArchivedView other = elsewhere.view;
        List.of("a", "b", "c", "d").forEach(id -> join(view, Script.started(id)));
        List.of("d", "c", "b", "a").forEach(id -> join(other, Script.started(id).moves(2)));
        GameView.Page first = view.page(Views.query("2", null, null, null), Viewer.PUBLIC);
        assertThat(ids(first)).containsExactly("a", "b");
        join(view, Script.started("a").moves(1).start());
        for (GameView instance : List.of(view, other)) {
            GameView.Page second = instance.page(Views.query("2", first.next(), null, null), Viewer.PUBLIC);
            assertThat(ids(second)).containsExactly("c", "d");
            assertThat(second.next()).isNull();
        }
    }

    @Test
    void gamesAreListedInOrderOfFirstAppearance() {
        view.accept(
                Topic.RECORDS,
                new Start("a", 0, 1, Mode.LIVE, Script.BEGINNING.plusSeconds(60), "club", Script.tags("Open")),
                Script.BEGINNING);
        join(view, Script.started("b"));
        assertThat(ids(view.page(Views.query("", "", "", ""), Viewer.PUBLIC))).containsExactly("b", "a");
    }

    @Test
    void filtersApplyBeforeTheLimit() {
        join(view, Script.started("a").moves(1));
        join(view, new Script("b", Mode.BACKFILL).start().finish("1-0"));
        join(view, Script.started("c").finish("0-1"));
        join(view, Script.started("d").moves(1));
        assertThat(ids(view.page(Views.query("2", null, "playing", null), Viewer.PUBLIC)))
                .containsExactly("a", "d");
        GameView.Page page = view.page(Views.query("1", null, "finished", "live"), Viewer.PUBLIC);
        assertThat(ids(page)).containsExactly("c");
        assertThat(page.next()).isNull();
    }

    @Test
    void theLimitIsAHundredUnlessGivenAndAThousandAtMost() {
        assertThat(Views.query(null, null, null, null).limit()).isEqualTo(100);
        assertThat(Views.query("1000", null, null, null).limit()).isEqualTo(1_000);
    }

    @ParameterizedTest
    @CsvSource({
        "0,,,,limit must",
        "1001,,,,limit must",
        "many,,,,limit must",
        "99999999999,,,,limit must",
        ",!,,,cursor must",
        ",YQ,,,cursor must",
        ",YSBi,,,cursor must",
        ",,over,,status must be waiting or playing or stale or finished",
        ",,,fast,mode must be live or backfill"
    })
    void aBadParameterIsNamed(String limit, String cursor, String status, String mode, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Views.query(limit, cursor, status, mode))
                .withMessageStartingWith(message);
    }

    @Test
    void aPairingWithNoMovesIsWaitingUnlessItHasAResult() {
        rig.join(Script.started("paired"));
        rig.join(Script.started("begun").moves(1));
        rig.join(Script.started("forfeit").finish("1-0"));

        assertThat(rig.games("status=waiting", Viewer.PUBLIC)).containsExactly("paired");
        assertThat(rig.games("status=playing", Viewer.PUBLIC)).containsExactly("begun");
        assertThat(rig.games("status=finished", Viewer.PUBLIC)).containsExactly("forfeit");
    }
}
