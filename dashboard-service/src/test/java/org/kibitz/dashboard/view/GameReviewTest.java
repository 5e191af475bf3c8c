package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Rig.news;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.archive.ReviewQueue;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.GameAccuracy;

class GameReviewTest {
    @AutoClose
    private final Rig rig = Rig.live();

    @BeforeEach
    void serve() {
        rig.view.reviews().setServed(true);
    }

    private ShownGame shown(Viewer viewer) {
        return rig.view.reviews().shown("g", viewer);
    }

    private ReviewQueue.Backlog backlog() {
        return rig.view.reviews().backlog();
    }

    private List<Integer> waiting() {
        return rig.view.reviews().moves("g").stream()
                .map(Reviews.WaitingMove::ply)
                .toList();
    }

    @Test
    void eachResultRenewsProgressAndAccuracyAndADelayedViewerSeesItLater() {
        Script game = rig.join(Script.started("g").moves(2));
        assertThat(shown(Viewer.PUBLIC).review()).isNull();
        rig.pass(10);
        rig.join(game.finish("1-0"));
        rig.pass(10);
        Subscription client = rig.open("kinds=game,deep");
        news(client);
        rig.view.accept(game.reviewed(1, 900, Judgement.BLUNDER), rig.now);

        assertThat(news(client)).containsExactly("deep g2", "game g4");
        assertThat(shown(Viewer.PUBLIC).review()).isEqualTo(new ReviewProgress(1, 2));
        GameAccuracy accuracy = shown(Viewer.PUBLIC).game().accuracy();
        assertThat(accuracy).isEqualTo(GameAccuracy.of(Views.records(rig.view, "g")));
        assertThat(List.of(accuracy.white(), accuracy.black())).containsExactly(40.0, 77.0);
        assertThat(accuracy.marks().white()).isEqualTo(new GameAccuracy.Counts(0, 0, 1));
        assertThat(shown(Rig.behind(5)).review()).isEqualTo(new ReviewProgress(0, 2));
        assertThat(shown(Rig.behind(5)).game().accuracy().white()).isEqualTo(77.0);
        assertThat(shown(Rig.behind(15)).review()).as("the end is not seen yet").isNull();
    }

    @Test
    void withNobodyToReviewNoProgressIsPromised() {
        rig.view.reviews().setServed(false);
        rig.join(Script.started("g").moves(2).finish("1-0"));

        assertThat(shown(Viewer.PUBLIC).review()).isNull();
        assertThat(backlog()).isEqualTo(new ReviewQueue.Backlog(1, 2));
    }

    @Test
    void theLastRecordOfAFinishedGameHasNoForecast() {
        Script game = rig.join(Script.started("g").moves(1));
        assertThat(Views.game(rig.view, "g").last().timing().next()).isNotNull();
        rig.join(game.finish("1-0"));

        assertThat(Views.game(rig.view, "g").last().timing().next()).isNull();
    }

    @Test
    void theReviewReplacesAResultOfAsManyNodesAndStaysDoneUnderADeeperOne() {
        Script game = rig.join(Script.started("g").moves(1).finish("1-0"));
        rig.view.accept(game.deep(900, null), rig.now);
        assertThat(rig.view.reviews().moves("g").get(0).record().get().deep().nodes())
                .isEqualTo(900);
        rig.view.accept(game.reviewed(1, 900, null), rig.now);
        rig.view.accept(game.deep(5_000, null), rig.now);

        assertThat(waiting()).isEmpty();
        assertThat(Views.records(rig.view, "g").get(0).deep().nodes()).isEqualTo(5_000);
        assertThat(backlog()).isEqualTo(new ReviewQueue.Backlog(0, 0));
    }

    @Test
    void inAGameThatGoesOnOnlyMovesWithNoVerdictWaitAndTheNewestNotAtOnce() {
        Script game = rig.join(Script.started("g")
                .move("/eval/tier", "classifier")
                .moves(1)
                .move("/eval/loss", null)
                .move("/eval", null));
        assertThat(waiting()).containsExactly(1, 3);
        rig.pass(11);
        rig.view.accept(game.reviewed(3, 900, null), rig.now);
        assertThat(waiting()).containsExactly(1, 4);
        assertThat(backlog()).isEqualTo(new ReviewQueue.Backlog(1, 2));
    }

    @Test
    void aCorrectionAndADeletionChangeWhatWaits() {
        Script game = rig.join(Script.started("g").moves(3).finish("1-0"));
        rig.view.accept(game.reviewed(1, 900, null), rig.now);
        rig.view.accept(game.reviewed(2, 900, null), rig.now);
        rig.join(game.rewind(1));
        assertThat(backlog()).isEqualTo(new ReviewQueue.Backlog(0, 0));
        rig.join(game.moves(3).finish("0-1"));
        assertThat(waiting()).containsExactly(2, 3, 4);

        rig.view.change(rules -> rules.set(Mark.parse("deleted/games/g"), true));
        assertThat(waiting()).isEmpty();
        rig.view.eraseDeleted();
        assertThat(backlog()).isEqualTo(new ReviewQueue.Backlog(0, 0));
    }

    @Test
    void theReviewOfAnOldGameDoesNotMakeItRecent() throws Exception {
        try (Rig small = new Rig(20).caughtUp()) {
            Script old = small.join(Script.started("old").moves(2).finish("1-0"));
            small.join(Script.started("new").moves(2));
            Subscription everything = small.open("kinds=game,deep");
            Subscription ofOld = small.open("kinds=game,deep&game=old");
            news(everything);
            news(ofOld);
            small.view.accept(old.reviewed(1, 900, null), small.now);

            assertThat(news(everything)).isEmpty();
            assertThat(news(ofOld)).containsExactly("deep old2", "game old4");
            assertThat(news(small.open("kinds=game"))).containsExactly("game new3", "ready");
        }
    }
}
