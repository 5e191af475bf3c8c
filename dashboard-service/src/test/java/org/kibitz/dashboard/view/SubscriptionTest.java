package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.view.Views.feed;
import static org.kibitz.dashboard.view.Views.join;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;

class SubscriptionTest {
    private static final int ROOM = 20_000;

    private final GameView view = new GameView(10_000);
    private final AtomicInteger wakes = new AtomicInteger();

    private Subscription subscribe(String gameId) {
        Subscription subscription = new Subscription(gameId, ROOM, wakes::incrementAndGet);
        view.subscribe(subscription);
        return subscription;
    }

    /** Each waiting event as kind, game and seq. */
    private static List<String> read(Subscription subscription) {
        List<String> events = new ArrayList<>();
        for (byte[] frames = subscription.poll(); frames != null; frames = subscription.poll()) {
            for (String frame : new String(frames, UTF_8).split("\n\n")) {
                List<String> lines = frame.lines().toList();
                assertThat(lines).hasSize(2);
                JsonNode data =
                        Json.read(lines.get(1).substring("data: ".length()).getBytes(UTF_8), JsonNode.class);
                String kind = data.get("kind").asText();
                assertThat(lines.get(0)).isEqualTo("event: " + kind);
                events.add((kind + " " + data.path("gameId").asText()
                                + data.path("seq").asText())
                        .strip());
            }
        }
        return events;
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
        assertThat(wakes).hasValue(4);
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
            view.accept(Topic.RECORDS, game.moves(1).newest());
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
