package org.kibitz.training.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.kibitz.training.boost.MadeGames.figure;
import static org.kibitz.training.boost.MadeGames.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Json;
import org.kibitz.events.Timing;
import org.kibitz.events.Timing.ThinkTime;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.testing.Needs;
import org.kibitz.timing.TimingFold;
import org.kibitz.timing.TimingState;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.MadeGames;
import org.kibitz.training.boost.Stats;

@Tag("long")
class TimingTest {
    private static final TimingFold SHIPPED = TimingFold.load(ModelFiles.shipped());

    @Test
    void aTrainedModelBeatsTheLinearRuleAndADamagedOneIsNamed(@TempDir Path folder) throws IOException {
        MadeGames.writeData(folder);

        run(new TrainTiming(), "--data", folder, "--out", folder, "--engine", "none", "--trees", 40);
        String tables = run(new ScoreTiming(), "--data", folder, "--models", folder, "--engine", "none");

        String error = "the same: mean absolute error";
        assertThat(figure(tables, error, 3)).isLessThan(figure(tables, error, 1) / 3);
        assertThat(figure(tables, "Lichess blitz", 9)).isBetween(70.0, 90.0);

        Files.writeString(folder.resolve("timing/p90.txt.gz"), "damaged");
        assertThatThrownBy(() -> TimingFold.load(ModelFiles.in(folder)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("p90.txt.gz");
    }

    @ParameterizedTest
    @CsvSource({"15,0", "60,0", "45,7", "420,4", "2220,11", "5400,30", "10800,0", "30000,120"})
    void predictionsAreInOrderWithinTheClockAndInProportionToIt(int base, int increment) {
        Game game = MadeGames.game(MadeGames.pgn(1, base, increment));

        List<Think> thinks = Think.of(game.line(), game.tempo(), SHIPPED);

        assertThat(thinks).hasSize(MadeGames.PLIES - 2).allSatisfy(think -> {
            ThinkTime next = think.predicted();
            assertThat(List.of(0L, next.p10Ms(), next.p50Ms(), next.p90Ms(), think.clockMs()))
                    .isSorted();
            assertThat(next.meanMs()).isBetween(0L, think.clockMs());
        });
        double evenMs = 1000 * (base / 40.0 + increment);
        assertThat(Stats.mean(thinks, think -> think.predicted().meanMs())).isBetween(evenMs / 5, evenMs * 3);
    }

    @Test
    void aStateFromBeforeTheHumanMoveModelGoesOn() {
        Line line = MadeGames.game(MadeGames.pgn(1, 300, 0)).line();
        var steps = line.through(SHIPPED);
        String stored = new String(Json.write(steps.get(19).state()), UTF_8)
                .replaceAll("\"likeliest\":\\{.*?}", "\"logTotal\":3.5");

        Timing timing = SHIPPED.step(
                        line.tags(),
                        Json.read(stored.getBytes(UTF_8), TimingState.class),
                        line.moves().get(20))
                .output()
                .timing();

        assertThat(stored).contains("logTotal");
        assertThat(timing.percentile())
                .isEqualTo(steps.get(20).output().timing().percentile());
        assertThat(timing.next().p50Ms())
                .isCloseTo(steps.get(20).output().timing().next().p50Ms(), withinPercentage(50));
    }

    @Test
    void nothingIsPredictedWithoutAClockOrAfterMate() {
        assertThat(MadeGames.game("1. e4 e5 2. Nf3 *").line().through(SHIPPED))
                .hasSize(3)
                .allMatch(step -> step.output().timing().equals(new Timing(null, null)));

        String mate = "[TimeControl \"60+0\"]\n\n1. f3 {[%clk 0:01:00]} e5 {[%clk 0:01:00]} "
                + "2. g4 {[%clk 0:00:59]} Qh4# {[%clk 0:00:20]} 0-1";
        Timing last =
                MadeGames.game(mate).line().through(SHIPPED).get(3).output().timing();
        assertThat(last.next()).isNull();
        assertThat(last.black().flagChance()).isZero();
        assertThat(last.percentile()).isBetween(95.0, 100.0);
    }

    @ParameterizedTest
    @CsvSource({"0,0.5", "1000,1", "2000,0.25", "3000,0"})
    void aRecordedTimeIsSpreadOverItsSecond(long spentMs, double share) {
        assertThat(Think.covered(spentMs, 1000, new ThinkTime(900, 250, 800, 1750)))
                .isEqualTo(share);
    }

    @Test
    void theShippedModelRanksRealThinksFarBetterThanTheLinearRule() throws Exception {
        Path data = Needs.data("lichess/clocks-test.pgn.zst").getParent().getParent();

        String tables = run(new ScoreTiming(), "--data", data, "--engine", "none", "--games", 100);

        assertThat(figure(tables, "All moves: Spearman", 3)).isGreaterThan(0.65);
        assertThat(figure(tables, "All moves: Spearman", 1)).isLessThan(0.55);
    }
}
