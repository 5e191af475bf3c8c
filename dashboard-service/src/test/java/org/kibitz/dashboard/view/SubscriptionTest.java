package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Views.feed;
import static org.kibitz.dashboard.view.Views.join;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.events.Topic;
import org.kibitz.http.AccessLevel;

class SubscriptionTest {
    private static final int ROOM = 20_000;

    @AutoClose
    private final Rig rig = new Rig();

    private final ArchivedView view = rig.view;
    private final AtomicInteger wakes = new AtomicInteger();

    private Subscription subscribe(String gameId) {
        Subscription subscription = new Subscription(ROOM, wakes::incrementAndGet);
        view.subscribe(
                subscription,
                StreamQuery.of(Views.given(gameId == null ? "" : "game=" + gameId), AccessLevel.READ),
                null);
        return subscription;
    }

    private static List<String> read(Subscription subscription) {
        return Views.brief(Views.read(subscription));
    }

    @Test
    void theStateComesFirstThenEachEventOnceWithItsGame() {
        view.markCaughtUp();
        Script game = Script.started("g").moves(2);
        join(view, game);
        Subscription client = subscribe(null);
        feed(view, Topic.MOVES, game.rewind(1).moves(1).finish("1-0").events());
        join(view, game);
        join(view, game);
        assertThat(read(client))
                .containsExactly(
                        "game g3", "ready", "rewind g4", "game g4", "move g5", "game g5", "finish g6", "game g6");
        assertThat(wakes).hasValue(8);
    }

    @Test
    void historyReadAtStartUpIsStateAndNotNews() {
        Subscription client = subscribe(null);
        join(view, Script.started("g").moves(2));
        assertThat(read(client)).isEmpty();
        view.markCaughtUp();
        assertThat(read(client)).containsExactly("game g3", "ready");
    }

    @Test
    void aFilterMayNameAGameThatHasNotBegun() {
        view.markCaughtUp();
        join(view, Script.started("other"));
        Subscription client = subscribe("g");
        join(view, Script.started("other").moves(1));
        join(view, Script.started("g"));
        assertThat(read(client)).containsExactly("ready", "start g1", "game g1");
    }

    @Test
    void aSlowClientIsCutOffAndAFastOneMissesNothing() {
        view.markCaughtUp();
        Script game = Script.started("g");
        join(view, game);
        Subscription slow = subscribe(null);
        Subscription fast = subscribe(null);
        read(fast);
        for (int seq = 2; seq < 50; seq++) {
            view.accept(Topic.RECORDS, game.moves(1).newest(), Script.BEGINNING);
            assertThat(read(fast)).containsExactly("move g" + seq, "game g" + seq);
        }
        assertThat(slow.cutOff()).isTrue();
        assertThat(read(slow)).isEmpty();
        assertThat(view.clients()).isEqualTo(1);
    }

    @Test
    void aStateLargerThanTheBufferCutsNobodyOff() {
        view.markCaughtUp();
        for (int i = 0; i < 100; i++) {
            join(view, Script.started("g" + i).moves(1));
        }
        assertThat(read(subscribe(null))).hasSize(101).endsWith("ready");
    }

    @Test
    void aClientThatLeftGetsNothingMore() {
        view.markCaughtUp();
        Subscription client = subscribe(null);
        view.unsubscribe(client);
        join(view, Script.started("g"));
        assertThat(read(client)).containsExactly("ready");
    }
}
