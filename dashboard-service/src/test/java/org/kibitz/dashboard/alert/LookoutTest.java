package org.kibitz.dashboard.alert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.join.DashboardStage;
import org.kibitz.dashboard.join.JoinStage;
import org.kibitz.events.Alert;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Store;

class LookoutTest {
    private static final Eval.Judgement BLUNDER = Eval.Judgement.BLUNDER;
    private final Script game = Script.started("g");
    private final Map<String, byte[]> stored = new HashMap<>();
    private final List<Alert> all = new ArrayList<>();

    /** Serialises, as the store behind Kafka does. */
    private final Store store = new Store() {
        @Override
        public <V> V get(String key, Class<V> type) {
            return stored.containsKey(key) ? Json.read(stored.get(key), type) : null;
        }

        @Override
        public void put(String key, Object value) {
            stored.put(key, Json.write(value));
        }

        @Override
        public void delete(String key) {
            stored.remove(key);
        }
    };

    private List<String> send(Topic topic, Message message) {
        MemoryOutbox out = new MemoryOutbox();
        new DashboardStage().accept(topic, Json.read(Json.write(message), DashboardStage.inputType(topic)), store, out);
        assertThat(out.reports()).isEmpty();
        List<Alert> alerts = out.published().stream()
                .filter(each -> each.topic() == Topic.ALERTS)
                .map(each -> (Alert) each.message())
                .toList();
        all.addAll(alerts);
        return alerts.stream()
                .map(alert -> (alert.withdrawn() ? "-" : "") + alert.type() + " " + alert.ply())
                .toList();
    }

    /** Sends the whole game again each time, so every test has repeats too. */
    private List<String> play(Script script) {
        List<String> alerts = new ArrayList<>();
        for (GameEvent event : script.events()) {
            JoinStage.INPUTS.forEach(topic -> alerts.addAll(send(topic, Script.on(topic, event))));
        }
        return alerts;
    }

    private List<String> deep(DeepEval result) {
        return send(Topic.DEEP_EVALS, result);
    }

    @Test
    void aBlunderWaitsForDepthAndIsRaisedOnce() {
        assertThat(play(game.moves(1).move("/eval/judgement", "blunder"))).isEmpty();
        assertThat(deep(game.deep(100, BLUNDER))).containsExactly("blunder 2");
        assertThat(deep(game.deep(200, BLUNDER))).isEmpty();
        assertThat(deep(game.deep(150, null))).isEmpty();
        assertThat(deep(game.deep(300, null))).containsExactly("-blunder 2");
        assertThat(deep(game.deep(400, BLUNDER))).isEmpty();
        assertThat(all.get(1).id()).isEqualTo(all.get(0).id());
        assertThat(all.get(0).text())
                .isEqualTo("Black player blundered with 1... e4, which gives away 20 points of win percent");
    }

    @Test
    void depthMayComeBeforeItsMoveOrLongAfter() {
        assertThat(deep(game.moves(1).deep(100, BLUNDER))).isEmpty();
        assertThat(play(game)).containsExactly("blunder 1");
        DeepEval late = game.move("/eval/judgement", "blunder").deep(100, BLUNDER);
        play(game.moves(30));
        assertThat(deep(late)).containsExactly("blunder 2");
    }

    @Test
    void theClassifierIsBelievedOnlyWhereThereIsNoEngine() {
        assertThat(play(game.move("/eval/tier", "classifier", "/eval/judgement", "blunder")))
                .containsExactly("blunder 1");
        assertThat(play(game.moves(1).move("/eval/tier", "classifier", "/eval/judgement", "blunder")))
                .isEmpty();
    }

    @Test
    void aRewindWithdrawsJustTheAlertsOfItsMoves() {
        game.move("/spentMs", 90_000, "/timing/percentile", 99).move("/spentMs", 90_000, "/timing/percentile", 99);
        assertThat(play(game)).containsExactly("long-think 1", "long-think 2");
        DeepEval late = game.deep(100, BLUNDER);
        assertThat(play(game.rewind(1).move("/spentMs", 9_000, "/timing/percentile", 99)))
                .containsExactly("-long-think 2");
        assertThat(deep(late)).isEmpty();
        assertThat(play(game.start())).containsExactly("-long-think 1");
    }

    @Test
    void aSlideIsOneSwingAndAJumpIsNone() {
        for (int winPercent : new int[] {50, 60, 70, 76, 80, 84, 20, 21}) {
            game.move("/eval/winPercent", winPercent);
        }
        assertThat(play(game)).containsExactly("swing 4");
    }

    @Test
    void timeTroubleIsRaisedAgainOnlyAfterARecovery() {
        for (int left : new int[] {19_000, 17_000, 20_000, 16_000, 40_000, 10_000}) {
            game.move("/clocks/whiteMs", left).moves(1);
        }
        assertThat(play(game)).containsExactly("time-trouble 3", "time-trouble 11");
    }

    @Test
    void aStuckGameIsRaisedOnceUntilItIsCorrected() {
        assertThat(play(game.moves(2).stuck().stuck().finish("1-0"))).containsExactly("stuck 3");
        assertThat(play(game.rewind(2))).isEmpty();
        assertThat(play(game.header("Open").moves(1))).containsExactly("-stuck 3");
    }

    @Test
    void backfillRaisesNothing() {
        Script old = new Script("old", Mode.BACKFILL)
                .start()
                .move("/clocks/whiteMs", 1)
                .stuck();
        assertThat(play(old)).isEmpty();
        assertThat(deep(old.deep(100, BLUNDER))).isEmpty();
    }

    @Test
    void aBrokenInputIsRefusedWithItsField() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Json.read(
                        "{\"kind\":\"rewind\",\"ply\":\"x\"}".getBytes(UTF_8), DashboardStage.inputType(Topic.EVALS)))
                .withMessage("ply: expected a number");
    }
}
