package org.kibitz.eval.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.engine.WinPercent;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.events.Eval.Tier;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Platform;
import org.kibitz.models.ModelFiles;

class OutcomeModelTest {
    private static final OutcomeModel MODEL = OutcomeModel.load(ModelFiles.shipped());
    private static final Position MIDDLEGAME =
            Fen.parse("r2q1rk1/pp2bppp/2n1pn2/3p4/3P4/2NBPN2/PP3PPP/R2Q1RK1 w - - 2 14");
    private static final ListedRatings CLUB = new ListedRatings(1600, 1600, Platform.LICHESS);
    private static final ListedRatings ELITE = new ListedRatings(2750, 2750, Platform.BOARD);

    private static Clocks clocks(long white, long black, long base) {
        return new Clocks(1000 * white, 1000 * black, 1000 * base, 0L, null, false);
    }

    private static Outcome of(int cp, ListedRatings listed, Clocks clocks) {
        return MODEL.predict(
                new OutcomeContext(MIDDLEGAME, Tier.QUICK, WinPercent.ofCentipawns(cp), null, listed, clocks));
    }

    @Test
    void aLevelGameIsMostlyDrawnAmongTheEliteAndHardlyEverInBlitz() {
        assertThat(of(0, ELITE, clocks(5000, 5000, 7200)).draw()).isGreaterThan(0.55);
        assertThat(of(0, CLUB, clocks(150, 150, 180)).draw()).isLessThan(0.1);
    }

    @Test
    void aCaptureThatIsAboutToBeAnsweredIsNoLead() {
        assertThat(atEightyCentipawns("4rRk1/1p4q1/p3b3/3p4/4p1p1/1P2Q3/P1PN2PP/4R1K1 b - - 0 27", null))
                .isEqualTo(atEightyCentipawns("5rk1/1p4q1/p3b3/3p4/4p1p1/1P2Q3/P1PN2PP/4R1K1 w - - 0 28", null));
    }

    @Test
    void theTimeThatWhiteGetsAtTheControlBeforeBlackIsNoLead() {
        String fen = "4r1k1/1p5q/p1b5/8/4p3/1P2N1Q1/P5P1/5RK1 b - - 4 40";
        Outcome justAdded = atEightyCentipawns(fen, new Clocks(3_900_000L, 200_000L, 7_200_000L, 0L, 1, false));
        Outcome even = atEightyCentipawns(fen, new Clocks(3_900_000L, 3_900_000L, 7_200_000L, 0L, 20, false));
        assertThat(justAdded.white()).isBetween(even.white() - 0.01, even.white() + 0.01);
    }

    private static Outcome atEightyCentipawns(String fen, Clocks clocks) {
        return MODEL.predict(
                new OutcomeContext(Fen.parse(fen), Tier.QUICK, WinPercent.ofCentipawns(80), null, ELITE, clocks));
    }

    @Test
    void ratingAndTimeBothCount() {
        Clocks even = clocks(150, 150, 180);
        double level = of(0, CLUB, even).white();
        assertThat(of(0, new ListedRatings(1800, 1400, Platform.LICHESS), even).white())
                .isGreaterThan(level + 0.2);
        assertThat(of(0, CLUB, clocks(5, 150, 180)).white()).isLessThan(level - 0.2);
    }

    @ParameterizedTest
    @CsvSource({
        "LICHESS, 1000, 60",
        "LICHESS, 1600, 180",
        "LICHESS, 2400, 900",
        "BOARD, 2000, 5400",
        "BOARD, 2750, 7200"
    })
    void aBetterScoreNeverCostsPoints(Platform platform, int rating, long base) {
        List<Double> points = IntStream.rangeClosed(-20, 20)
                .mapToObj(step ->
                        of(50 * step, new ListedRatings(rating, rating, platform), clocks(base / 2, base / 2, base)))
                .map(outcome -> outcome.white() + outcome.draw() / 2)
                .toList();
        for (int i = 1; i < points.size(); i++) {
            assertThat(points.get(i)).isGreaterThan(Collections.max(points.subList(0, i)) - 0.005);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"QUICK", "CLASSIFIER"})
    void swappingTheColoursSwapsTheChances(Tier tier) {
        Outcome one = MODEL.predict(new OutcomeContext(
                MIDDLEGAME, tier, 70, null, new ListedRatings(1500, 1700, null), clocks(20, 90, 180)));
        Outcome other = MODEL.predict(new OutcomeContext(
                MIDDLEGAME.mirrored(), tier, 30, null, new ListedRatings(1700, 1500, null), clocks(90, 20, 180)));
        assertThat(other).isEqualTo(new Outcome(one.black(), one.draw(), one.white()));
    }

    @Test
    void absurdOrMissingValuesStillGiveChances() {
        Clocks absurd = new Clocks(Long.MAX_VALUE, -1L, 0L, Long.MAX_VALUE, -3, true);
        for (Outcome outcome :
                List.of(of(0, null, null), of(9999, new ListedRatings(Integer.MAX_VALUE, 0, null), absurd))) {
            assertThat(List.of(outcome.white(), outcome.draw(), outcome.black()))
                    .allMatch(chance -> chance >= 0);
            assertThat(outcome.white()).isPositive();
            assertThat(outcome.white() + outcome.draw() + outcome.black()).isCloseTo(1, within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "5Q1k/8/6K1/8/8/8/8/8 b - - 0 1, 1, 0",
        "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1, 0, 1",
        "7k/8/6K1/8/8/8/8/5N2 b - - 0 1, 0, 1"
    })
    void aFinishedGameIsCertain(String fen, double white, double draw) {
        assertThat(MODEL.predict(new OutcomeContext(Fen.parse(fen), Tier.EXACT, 50, null, CLUB, null)))
                .isEqualTo(new Outcome(white, draw, 0));
    }

    @ParameterizedTest
    @CsvSource({"-100", "-220"})
    void betweenEqualsTheSideThatIsClearlyBetterIsTheFavouriteThoughAQueenDown(int cp) {
        Position sacrificed = Fen.parse("r3r1k1/pp3pbp/1Bp1b1p1/8/2BP4/Q1n2N2/P4PPP/3R1K1R b - - 0 18");
        Outcome outcome = MODEL.predict(new OutcomeContext(
                sacrificed, Tier.QUICK, WinPercent.ofCentipawns(cp), null, CLUB, clocks(200, 200, 300)));
        assertThat(outcome.black()).isGreaterThan(outcome.white());
    }

    @Test
    void aBareKingCannotWinEvenOnTime() {
        Position ending = Fen.parse("7k/8/8/8/8/8/8/KR6 w - - 0 60");
        Outcome outcome = MODEL.predict(new OutcomeContext(ending, Tier.EXACT, 97.54, 12, CLUB, clocks(1, 100, 180)));
        assertThat(outcome.black()).isZero();
        assertThat(outcome.draw()).isGreaterThan(0.2);
    }

    @Test
    void weightsOfAnotherShapeAreRefused() {
        assertThatThrownBy(() -> new OutcomeModel(new OutcomeModel.Weights(List.of(1.0), null)))
                .hasMessageContaining("two lists of");
    }
}
