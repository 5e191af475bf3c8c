package org.kibitz.cli.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.kibitz.training.timing.Commands.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Profile;
import org.kibitz.events.Rewind;
import org.kibitz.events.Timing;
import org.kibitz.feature.FeatureStage;
import org.kibitz.ingest.PgnUpdates;
import org.kibitz.models.ModelFiles;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.timing.outlook.OutlookFold;
import org.kibitz.timing.plan.ClockRecord;
import org.kibitz.timing.plan.ClockRecords;
import org.kibitz.timing.plan.Control;
import org.kibitz.timing.plan.Plan;
import org.kibitz.timing.plan.PlanQuery;
import org.kibitz.timing.plan.PlanSentences;
import org.kibitz.timing.plan.Planner;
import org.kibitz.timing.plan.PlayerCurves;
import org.kibitz.training.boost.MadeGames;

class PlansTest {
    private static final ClockModel SHIPPED = ClockModel.load(ModelFiles.shipped());
    private static final Planner PLANNER = new Planner(SHIPPED.curves());

    /** Ann takes 1 s a move up to move 10 and 5 s from then on. Her opponent always takes 2 s. */
    private static String annsGame() {
        StringBuilder pgn = new StringBuilder("[White \"Ann <&>\"]\n[Black \"Bob\"]\n[WhiteElo \"1600\"]\n");
        pgn.append("[TimeControl \"180+0\"]\n\n");
        List<PlyRecord> moves = MadeGames.game(MadeGames.pgn(1, 180, 0)).line().moves();
        int[] clocks = {180, 180};
        for (int ply = 0; ply < moves.size(); ply++) {
            int spent = ply % 2 == 1 ? 2 : ply < 20 ? 1 : 5;
            clocks[ply % 2] -= spent;
            pgn.append(moves.get(ply).san() + " {[%clk 0:0" + PlanSentences.clock(1000L * clocks[ply % 2]) + "]} ");
        }
        return pgn + "1-0\n";
    }

    @Test
    void aPlayersPlanGivesTheirHabitsBackAndDrawsThem(@TempDir Path folder) throws Exception {
        Path games = Files.writeString(folder.resolve("ann.pgn"), annsGame());
        Path svg = folder.resolve("plan.svg");

        String text = run(new PlanCommand(), "--player", "ann <&>", "--lines", 2, "--svg", svg, games)
                .out();

        assertThat(text)
                .containsPattern("Moves 1 to (9|10): about 1.0 s a move")
                .contains("to 20: about 5.0 s a move, leaving 2:00.", "Stronger players: 180+0, 2000 to 2399");
        var chart = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile());
        assertThat(chart.getDocumentElement().getTextContent()).contains("ann <&>", "3:00");
        assertThatThrownBy(() -> run(new PlanCommand(), "--player", "Bob", "--time-control", "60", games))
                .hasMessage("\"Bob\" has no game at 60+0, only at 180+0");
    }

    @Test
    void aPlanWithASecondPeriodReachesTheControlAndGoesOnWithTheNewTime() {
        Plan plan = PlanQuery.parse("40/7200:1800+30", "2750", null, null).answer(PLANNER, PlayerCurves::new);

        assertThat(plan.timeControl()).isEqualTo("40/7200+0:1800+30");
        assertThat(plan.scale()).isEqualTo(Profile.Scale.FIDE);
        assertThat(plan.lines()).extracting(Plan.Stretch::toMove).contains(40);
        assertThat(plan.points().get(39).clockMs()).isBetween(60_000L, 1_800_000L);
        assertThat(plan.points().get(40).clockMs()).isGreaterThan(1_500_000L);
        assertThat(plan.lines().get(2).perMoveMs()).isGreaterThan(45_000);
    }

    @ParameterizedTest
    @CsvSource({"40", "42"})
    void aPlayersPlanFindsTheSecondPeriodEvenWhereItsTimeShowsLate(int shownAt, @TempDir Path folder) throws Exception {
        StringBuilder pgn = new StringBuilder("[White \"Ann\"]\n[TimeControl \"40/5400+30:1800+30\"]\n\n");
        Position position = Position.initial();
        Random random = new Random(1);
        for (int ply = 0; ply < 100; ply++) {
            int number = ply / 2 + 1;
            Move move = position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size()));
            pgn.append(San.write(position, move) + " {[%clk "
                    + PlanSentences.clock(1000L * (5400 - 30 * number + (number >= shownAt ? 1800 : 0))) + "]} ");
            position = position.play(move);
        }
        Path games = Files.writeString(folder.resolve("ann.pgn"), pgn + "1-0\n");

        assertThat(run(new PlanCommand(), "--player", "Ann", "--lines", 2, games)
                        .out())
                .startsWith("40/5400+30:1800+30")
                .contains(
                        "to 40: about 60 s a move, leaving 1:10:00.", "41 to 50: about 60 s a move, leaving 1:35:00.");
    }

    @Test
    void theServicesSheetsCountOnlyFinishedGamesAndFollowCorrections() {
        List<? extends GameEvent> events = FeatureStage.events(
                new PgnUpdates("test").convert(MadeGames.game(annsGame()).pgn()));
        GameEvent last = events.get(events.size() - 1);
        ClockRecords sheets = new ClockRecords(10);
        events.subList(0, events.size() - 1).forEach(sheets::accept);
        assertThatThrownBy(() -> sheets.of("bob").curve(null, null)).isInstanceOf(PlayerCurves.NoGames.class);

        sheets.accept(last);
        assertThat(sheets.of("bob").curve(null, null).shares()).hasSize(20);

        sheets.accept(new Rewind(last.gameId(), 1, last.seq() + 1, last.mode(), last.receivedAt(), 12));
        sheets.accept(new Finish(last.gameId(), 1, last.seq() + 2, last.mode(), last.receivedAt(), "0-1", null));
        events.forEach(sheets::accept);
        assertThat(sheets.of("name:bob").curve(null, null).shares()).hasSize(6);

        sheets.accept(new Finish(last.gameId(), 1, last.seq() + 3, last.mode(), last.receivedAt(), "0-1", "forfeit"));
        assertThatThrownBy(() -> sheets.of("bob").curve(null, null)).isInstanceOf(PlayerCurves.NoGames.class);
    }

    @Test
    void aForfeitedGameInAFileIsNoPartOfAPlan(@TempDir Path folder) throws Exception {
        Path games = Files.writeString(folder.resolve("forfeit.pgn"), "[Termination \"forfeit\"]\n" + annsGame());

        assertThatThrownBy(() -> run(new PlanCommand(), "--player", "Bob", games.toString()))
                .hasMessageContaining("no game");
    }

    @ParameterizedTest
    @CsvSource({"15,900", "60+0,2800", "180 2,1800", "0+1,", "777+7,1200", "5400+30,2600", "36000,"})
    void everyControlHasAPlanThatStaysWithinItsClock(String control, String rating) {
        Plan plan = PlanQuery.parse(control, rating, null, "4").answer(PLANNER, PlayerCurves::new);

        assertThat(plan.rules()).hasSize(4);
        assertThat(plan.points().stream().map(Plan.Point::spentMs)).isSorted();
        assertThat(plan.points()).allMatch(point -> point.clockMs() > 0);
        double wholeMs = 1000 * Control.parse(control).seconds();
        assertThat(plan.points().get(29).spentMs() / wholeMs).isBetween(0.25, 0.95);
    }

    @ParameterizedTest
    @CsvSource({
        ",,,needs a time control",
        "3 min,,,such as 180+2",
        "0+0,,,such as 180+2",
        "180,high,,rating must be a whole number",
        "180,-1,,from 0 to 4000",
        "180,,11,from 1 to 10 lines"
    })
    void aBadQueryIsToldItsCause(String control, String rating, String lines, String cause) {
        assertThatThrownBy(() -> PlanQuery.parse(control, rating, null, lines)).hasMessageContaining(cause);
    }

    @Test
    void theSlowerSideIsBehindThePlanAndLikelierToLoseOnTime() {
        String pgn = "[TimeControl \"180+0\"]\n\n1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:02:00]} "
                + "Nc6 {[%clk 0:03:00]} 3. Bb5 {[%clk 0:00:20]} a6 {[%clk 0:02:59]} *";

        Timing timing = MadeGames.game(pgn)
                .line()
                .through(new OutlookFold(SHIPPED))
                .get(5)
                .output()
                .timing();

        assertThat(timing.white().aheadMs())
                .isEqualTo(20_000 - timing.white().planMs())
                .isLessThan(-140_000);
        assertThat(timing.white().flagChance()).isGreaterThan(3 * timing.black().flagChance());
        assertThat(timing.white().clockAt40Ms()).isBetween(0L, 10_000L);
        assertThat(timing.black().clockAt40Ms()).isBetween(30_000L, 179_000L);
    }

    @Test
    void aNewPeriodPutsNobodyAheadOfThePlan() {
        String pgn = "[TimeControl \"2/5400:1800\"]\n\n1. e4 {[%clk 1:29:50]} e5 {[%clk 1:29:50]} "
                + "2. Nf3 {[%clk 1:59:40]} Nc6 {[%clk 1:59:40]} *";

        Timing timing = MadeGames.game(pgn)
                .line()
                .through(new OutlookFold(SHIPPED))
                .get(3)
                .output()
                .timing();

        assertThat(timing.white().aheadMs()).isBetween(-120_000L, 120_000L);
    }

    private static Timing outlookAfter(String pgn) {
        var steps = MadeGames.game(pgn).line().through(new OutlookFold(SHIPPED));
        return steps.get(steps.size() - 1).output().timing();
    }

    @Test
    void armageddonsShorterClockIsNotBehindThePlan() {
        Timing timing = outlookAfter("[TimeControl \"600\"]\n\n1. e4 {[%clk 0:09:58]} e5 {[%clk 0:06:58]} "
                + "2. Nf3 {[%clk 0:09:56]} Nc6 {[%clk 0:06:56]} *");

        assertThat(timing.black().aheadMs()).isBetween(-10_000L, 10_000L);
    }

    @Test
    void aLateEndingHasNoForecastAndNoLossOnTimeToABareKing() {
        Timing timing = outlookAfter("[TimeControl \"180\"]\n[FEN \"8/8/8/4k3/8/8/4K3/R7 w - - 0 60\"]\n\n"
                + "60. Ra4 {[%clk 0:00:01]} Kd5 {[%clk 0:00:01]} *");

        assertThat(timing.white().clockAt40Ms()).isNull();
        assertThat(timing.white().flagChance()).isZero();
        assertThat(timing.black().flagChance()).isPositive();
    }

    @Test
    void aPlayersPlanEndsWithTheFirstPeriod() {
        var game = MadeGames.game("[White \"Ann\"]\n[TimeControl \"3/5400:1800\"]\n\n"
                + "1. e4 {[%clk 1:29:07]} e5 {[%clk 1:29:07]} 2. Nf3 {[%clk 1:28:07]} Nc6 {[%clk 1:28:07]} "
                + "3. Bb5 {[%clk 1:57:07]} a6 {[%clk 1:57:07]} 4. Ba4 {[%clk 1:56:07]} 1-0");
        PlayerCurves habits = new PlayerCurves("Ann");

        habits.add(game.line().tags(), ClockRecord.of(game.line().moves()));

        assertThat(habits.curve(null, null).shares()).hasSize(2);
    }
}
