package org.kibitz.dashboard.alert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.events.Eval.Judgement.BLUNDER;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.StageRig;
import org.kibitz.events.Alert;
import org.kibitz.events.Alert.Severity;
import org.kibitz.events.Clocks;
import org.kibitz.events.Deep;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Evidence;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

class AlertDetectorTest {
    private static final String AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    private static final long CLASSICAL_MS = 5_400_000;
    private static final Clocks CALM = classical(CLASSICAL_MS, null);
    private static final Object[] LONG_THINK = {"/spentMs", 1_000_000, "/timing/percentile", 99};

    private final Script game = Script.started("g");
    private final StageRig rig = new StageRig();

    private static Clocks classical(long whiteMs, Integer movesToControl) {
        return new Clocks(whiteMs, CLASSICAL_MS, CLASSICAL_MS, 30_000L, movesToControl, false);
    }

    /** A move of a classical game. */
    private Script move(Object... changes) {
        return game.move(
                Stream.concat(Stream.of("/clocks", CALM), Stream.of(changes)).toArray());
    }

    private Script blunder(double winPercent, double loss, Object... changes) {
        Stream<Object> verdict =
                Stream.of("/eval/judgement", "blunder", "/eval/winPercent", winPercent, "/eval/loss", loss);
        return move(Stream.concat(verdict, Stream.of(changes)).toArray());
    }

    private Script blitzBlunder(double winPercent, double loss) {
        return game.move("/eval/judgement", "blunder", "/eval/winPercent", winPercent, "/eval/loss", loss);
    }

    private DeepEval result(int ply, int nodes, Judgement judgement, double winPercent, double loss) {
        PlyRecord move = game.line().get(ply - 1);
        return DeepEval.of(
                move, new Deep(20, nodes, 1, null, null, winPercent, List.of(), judgement, 40.0, loss, null, false));
    }

    private List<String> play() {
        return brief(rig.play(game));
    }

    private List<String> deep(DeepEval result) {
        return brief(rig.deep(result));
    }

    /** A withdrawal has a minus, and a renewal a plus. */
    private static List<String> brief(List<Message> published) {
        return published.stream()
                .filter(Alert.class::isInstance)
                .map(Alert.class::cast)
                .map(alert ->
                        (alert.withdrawn() ? "-" : alert.renewal() > 0 ? "+" : "") + alert.type() + " " + alert.ply())
                .toList();
    }

    @Test
    void aBlunderIsRaisedAtOnceWithItsEvidence() {
        move();
        blunder(88, 35, "/san", "f6", "/uci", "f7f6", "/fenBefore", AFTER_E4);
        assertThat(play()).containsExactly("blunder 2");
        Alert alert = rig.newest(Alert.class);
        assertThat(alert.text())
                .isEqualTo(
                        "Black player blundered with 1... f6: their win percent fell from 47 to 12, and e5 was better");
        assertThat(alert.evidence())
                .isEqualTo(new Evidence(
                        "1... f6", Side.BLACK, new Evidence.Score(1, 53, 88, 3, null, 5, "e5"), null, null, null));
    }

    @ParameterizedTest
    @CsvSource({"75, 20, LOW", "28, 20, MEDIUM", "15, 35, HIGH"})
    void aBlunderIsAsSevereAsItsEffectOnTheResult(double winPercent, double loss, Severity severity) {
        rig.play(blunder(winPercent, loss));
        assertThat(rig.newest(Alert.class).severity()).isEqualTo(severity);
    }

    @Test
    void deepResultsRenewWithdrawAndRaiseAgainEachWithAnIdOfItsOwn() {
        rig.play(blunder(28, 20));
        assertThat(deep(result(1, 200, BLUNDER, 5, 45))).containsExactly("+blunder 1");
        assertThat(rig.newest(Alert.class).severity()).isEqualTo(Severity.HIGH);
        assertThat(deep(result(1, 150, null, 50, 0))).isEmpty();
        assertThat(deep(result(1, 250, BLUNDER, 5, 45))).isEmpty();
        assertThat(deep(result(1, 300, null, 50, 0))).containsExactly("-blunder 1");
        assertThat(deep(result(1, 400, BLUNDER, 5, 45))).containsExactly("blunder 1");
        assertThat(rig.published(Alert.class))
                .extracting(Alert::messageId)
                .containsExactly("blunder:g:2", "blunder:g:2:renewal:1", "blunder:g:2:withdrawn", "blunder:g:2:1");
    }

    @Test
    void aDeepResultMayComeBeforeItsMove() {
        move();
        assertThat(deep(result(1, 100, BLUNDER, 5, 45))).isEmpty();
        assertThat(play()).containsExactly("blunder 1");
    }

    @Test
    void aResultManyPliesLaterRaisesNothingButStillWithdraws() {
        blunder(28, 20);
        rig.play(game.moves(8));
        assertThat(deep(result(2, 100, BLUNDER, 99, 60))).isEmpty();
        assertThat(deep(result(1, 100, null, 50, 0))).containsExactly("-blunder 1");
        assertThat(deep(result(3, 100, BLUNDER, 1, 60))).containsExactly("blunder 3");
    }

    @Test
    void aResultMuchLaterOrTheReviewOfAFinishedGameRaisesNothing() {
        move();
        rig.play(move().finish("1-0"));
        DeepEval found = result(2, 100, BLUNDER, 99, 50);
        assertThat(deep(DeepEval.of(game.line().get(1), found.deep().asReviewed())))
                .isEmpty();
        rig.now = rig.now.plus(Duration.ofMinutes(11));
        assertThat(deep(result(1, 100, BLUNDER, 1, 50))).isEmpty();
    }

    @Test
    void theClassifierRaisesNothing() {
        blunder(5, 45, "/eval/tier", "classifier");
        for (int winPercent : new int[] {50, 60, 70, 80}) {
            move("/eval/tier", "classifier", "/eval/winPercent", winPercent);
        }
        assertThat(play()).isEmpty();
    }

    @Test
    void historyIsNoNewsEvenWhenItIsSearchedLater() {
        blunder(5, 45, "/history", true, "/clocks", classical(1_000, null));
        move("/history", true, "/spentMs", 1_000_000, "/timing/percentile", 99);
        assertThat(play()).isEmpty();
        assertThat(deep(result(2, 100, BLUNDER, 99, 50))).isEmpty();
        move("/clocks", classical(1_000, null));
        assertThat(play()).containsExactly("time-trouble 3");
    }

    @Test
    void pliesSentAgainAfterATagChangeAreNoNewsAndTheNextIs() {
        Object[] low = {"/clocks", classical(1_000, null)};
        blunder(5, 45, low);
        assertThat(play()).containsExactly("blunder 1", "time-trouble 1");
        game.rewind(0).header("Renamed");
        blunder(5, 45, low);
        assertThat(play()).containsExactly("-blunder 1", "-time-trouble 1");
        assertThat(deep(result(1, 100, BLUNDER, 1, 50))).isEmpty();
        move(LONG_THINK);
        move(low);
        assertThat(play()).containsExactly("long-think 2");
    }

    @Test
    void anotherLineAfterAWholeTakebackIsNews() {
        game.moves(3).rewind(0);
        blunder(5, 45, "/fen", AFTER_E4);
        move(LONG_THINK);
        assertThat(play()).containsExactly("blunder 1", "long-think 2");
    }

    @Test
    void aRewindWithdrawsJustTheAlertsOfItsMoves() {
        move(LONG_THINK);
        move(LONG_THINK);
        assertThat(play()).containsExactly("long-think 1", "long-think 2");
        assertThat(rig.newest(Alert.class).text()).isEqualTo("Black player thought for 16 min 40 s over 1... e4");
        DeepEval late = result(2, 100, BLUNDER, 99, 50);
        game.rewind(1);
        move("/spentMs", 600_000, "/timing/percentile", 99);
        assertThat(play()).containsExactly("-long-think 2");
        assertThat(deep(late)).isEmpty();
        game.start();
        assertThat(play()).containsExactly("-long-think 1");
    }

    @Test
    void aBlunderStandsThroughARewindThatOnlySettlesItsClock() {
        move();
        rig.play(blunder(95, 45));
        game.settleClocks(1);
        blunder(95, 45);
        assertThat(play()).isEmpty();
        assertThat(deep(result(2, 100, null, 50, 0))).containsExactly("-blunder 2");
    }

    @Test
    void aSlideIsOneSwingAJumpIsNoneAndADeepResultCanUndoIt() {
        for (int winPercent : new int[] {50, 60, 70, 76, 80, 84, 20, 21}) {
            move("/eval/winPercent", winPercent);
        }
        assertThat(play()).containsExactly("swing 4");
        assertThat(rig.newest(Alert.class).text())
                .isEqualTo("The game has swung towards White player since 1. e4: their win percent rose from 50 to 76");
        assertThat(deep(result(1, 100, null, 58, 0))).containsExactly("-swing 4");
    }

    @Test
    void aFastGameRaisesOnlyLargeBlundersAndNotEachOfARun() {
        blitzBlunder(25, 25);
        blitzBlunder(80, 45);
        blitzBlunder(35, 45);
        blitzBlunder(90, 65);
        assertThat(play()).containsExactly("blunder 2", "blunder 4");
        assertThat(rig.published(Alert.class))
                .extracting(Alert::severity)
                .containsExactly(Severity.MEDIUM, Severity.HIGH);
        assertThat(deep(result(2, 100, BLUNDER, 80, 35))).containsExactly("+blunder 2");
        assertThat(rig.newest(Alert.class).severity()).isEqualTo(Severity.LOW);
    }

    @Test
    void timeTroubleNamesWhatIsLeftAndIsRaisedAgainOnlyAfterARecovery() {
        for (int left : new int[] {200_000, 125_000, 170_000, 100_000, 400_000, 20_000}) {
            move("/clocks", classical(left, 11));
            move("/clocks", classical(left, 10));
        }
        assertThat(play()).containsExactly("time-trouble 3", "time-trouble 11");
        List<Alert> alerts = rig.published(Alert.class);
        assertThat(alerts).extracting(Alert::severity).containsExactly(Severity.MEDIUM, Severity.HIGH);
        assertThat(alerts.get(0).text())
                .isEqualTo("White player has 2 min 5 s left after 1. e4, for 10 moves to the time control,"
                        + " with an increment of 30 s");
        assertThat(alerts.get(0).evidence().clock()).isEqualTo(new Evidence.Clock(125_000, 30_000L, 10));
    }

    @Test
    void aPlayerWhoHasJustReachedTheControlIsNotInTimeTrouble() {
        move("/clocks", classical(5_000, 1));
        move("/clocks", new Clocks(5_000L, 5_000L, CLASSICAL_MS, 30_000L, null, false));
        assertThat(play()).isEmpty();
    }

    @Test
    void inAFastGameTimeTroubleIsNewsOnlyForASideFarBehindOnTheClockAndNotLost() {
        game.move("/clocks/whiteMs", 5_000, "/clocks/blackMs", 12_000).moves(1);
        game.move("/clocks/whiteMs", 5_000, "/eval/winPercent", 10).moves(1);
        game.move("/clocks/whiteMs", 5_000);
        assertThat(play()).containsExactly("time-trouble 5");
    }

    @Test
    void aStuckGameIsRaisedOnceUntilItIsCorrected() {
        game.moves(2).stuck().stuck().finish("1-0");
        assertThat(play()).containsExactly("stuck 3");
        assertThat(rig.newest(Alert.class).evidence().cause()).isEqualTo("Ke3 is illegal");
        game.rewind(2);
        assertThat(play()).isEmpty();
        game.header("Open").moves(1);
        assertThat(play()).containsExactly("-stuck 3");
    }

    @Test
    void backfillRaisesNothing() {
        Script old = new Script("old", Mode.BACKFILL)
                .start()
                .move("/clocks/whiteMs", 1)
                .stuck();
        assertThat(brief(rig.play(old))).isEmpty();
        assertThat(deep(old.deep(100, BLUNDER))).isEmpty();
    }

    @Test
    void alertsStoredByTheFirstReleaseStillStandAndCanBeWithdrawn() {
        rig.play(game.moves(2));
        rig.stored.keySet().removeIf(key -> key.startsWith("g#ply") || key.equals("g#line"));
        rig.stored.put("g#alerts", """
                {"seq":3,"source":"club","white":"Ann","black":"Bo","early":[],
                 "steps":[{"seq":2,"ply":1,"side":"white","move":"1. e4","winPercent":20.0,"suspect":true,
                           "engine":true,"troubled":["white"],"nodes":100}],
                 "raised":[
                  {"stands":true,"alert":{"id":"time-trouble:g:2","type":"time-trouble","withdrawn":false,"gameId":"g",
                    "ply":1,"source":"club","text":"Ann has 9 s left after 1. e4","at":"2024-04-04T18:30:02Z"}},
                  {"stands":true,"alert":{"id":"blunder:g:2","type":"blunder","withdrawn":false,"gameId":"g",
                    "ply":1,"source":"club","text":"Ann blundered with 1. e4","at":"2024-04-04T18:30:02Z"}}]}
                """.getBytes(UTF_8));

        assertThat(deep(result(1, 200, null, 50, 0))).containsExactly("-blunder 1");
        move("/clocks", classical(1_000, null));
        move(LONG_THINK);
        assertThat(play()).containsExactly("long-think 4");
        assertThat(rig.newest(Alert.class).text()).startsWith("Bo thought");
        game.rewind(0);
        assertThat(play()).containsExactly("-time-trouble 1", "-long-think 4");
    }
}
