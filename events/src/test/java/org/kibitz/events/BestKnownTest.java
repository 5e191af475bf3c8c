package org.kibitz.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.events.Eval.Judgement.BLUNDER;
import static org.kibitz.events.Eval.Judgement.MISTAKE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.events.Eval.Tier;
import org.kibitz.events.GameAccuracy.Counts;
import org.kibitz.events.GameAccuracy.Totals;

class BestKnownTest {
    private static final Outcome FIRST_CHANCES = new Outcome(0.65, 0.3, 0.05);
    private static final Outcome DEEP_CHANCES = new Outcome(0.05, 0.3, 0.65);

    private static PlyRecord move(Side side, Tier tier, Judgement judgement, double accuracy) {
        Eval eval = new Eval(
                tier,
                null,
                90,
                null,
                "e7e5",
                58,
                judgement,
                accuracy,
                16.0,
                null,
                null,
                null,
                FIRST_CHANCES,
                null,
                null);
        Timing timing = new Timing(new Timing.ThinkTime(4, 1, 3, 9), 40.0);
        return new PlyRecordBuilder("g", 1).seq(2).color(side).build().withParts(null, eval, timing, null);
    }

    private static Deep deep(Judgement judgement, Double loss, Double accuracy, Outcome outcome) {
        List<Deep.Line> lines = List.of(new Deep.Line(-210, null, "c7c5", List.of("c5", "Nf3")));
        return new Deep(20, 100_000, -210, null, "c7c5", 31.6, lines, judgement, accuracy, loss, outcome, false);
    }

    @Test
    void aDeepResultReplacesScoreChancesAndVerdictTogether() {
        PlyRecord move = move(Side.WHITE, Tier.QUICK, BLUNDER, 48).withDeep(deep(null, 1.0, 96.0, DEEP_CHANCES));
        assertThat(BestKnown.of(move))
                .isEqualTo(new BestKnown(
                        BestKnown.Source.DEEP,
                        20,
                        -210,
                        null,
                        31.6,
                        DEEP_CHANCES,
                        "c7c5",
                        List.of("c5", "Nf3"),
                        null,
                        1.0,
                        96.0));
    }

    @Test
    void aDeepScoreKeepsAVerdictThatItDidNotCheckButNeverBorrowsChances() {
        PlyRecord move = move(Side.WHITE, Tier.QUICK, BLUNDER, 48).withDeep(deep(null, null, null, null));
        assertThat(BestKnown.of(move))
                .extracting(BestKnown::cp, BestKnown::outcome, BestKnown::judgement)
                .containsExactly(-210, null, BLUNDER);
    }

    @Test
    void anExactScoreOutranksASearch() {
        PlyRecord move = move(Side.WHITE, Tier.EXACT, null, 100).withDeep(deep(MISTAKE, 11.0, 60.0, DEEP_CHANCES));
        assertThat(BestKnown.of(move))
                .extracting(BestKnown::cp, BestKnown::outcome, BestKnown::judgement)
                .containsExactly(90, FIRST_CHANCES, MISTAKE);
    }

    @Test
    void theClassifierGivesAScoreAndNoVerdict() {
        PlyRecord move = move(Side.WHITE, Tier.CLASSIFIER, BLUNDER, 48);
        assertThat(BestKnown.of(move))
                .extracting(BestKnown::cp, BestKnown::judgement, BestKnown::loss, BestKnown::accuracy)
                .containsExactly(90, null, null, null);
        assertThat(GameAccuracy.of(List.of(move))).isEqualTo(GameAccuracy.of(List.of()));
    }

    @Test
    void accuracyLiesBetweenTheMeanAndTheHarmonicMeanOfEachSidesBestKnown() {
        GameAccuracy accuracy = GameAccuracy.of(List.of(
                move(Side.WHITE, Tier.QUICK, MISTAKE, 60).withDeep(deep(null, 0.0, 100.0, null)),
                move(Side.BLACK, Tier.CLASSIFIER, BLUNDER, 20),
                move(Side.WHITE, Tier.QUICK, BLUNDER, 25)));
        assertThat(accuracy.white()).isEqualTo(51.3);
        assertThat(accuracy.black()).isNull();
        assertThat(accuracy.marks()).isEqualTo(new GameAccuracy.Marks(new Counts(0, 0, 1), new Counts(0, 0, 0)));
    }

    @Test
    void aMoveTakenOutOfTheTotalsLeavesNoTrace() {
        Totals before = Totals.NONE.plus(move(Side.BLACK, Tier.QUICK, null, 93.37));
        PlyRecord move = move(Side.BLACK, Tier.QUICK, BLUNDER, 7.77);
        assertThat(before.plus(move)).isNotEqualTo(before);
        assertThat(before.plus(move).minus(move)).isEqualTo(before);
    }

    @Test
    void aFinalPlyKeepsItsVerdictAndPredictsNothing() {
        PlyRecord last =
                FinalPly.of(move(Side.WHITE, Tier.QUICK, null, 99).withDeep(deep(BLUNDER, 20.0, 40.0, DEEP_CHANCES)));
        assertThat(last.eval().outcome()).isNull();
        assertThat(last.timing()).isEqualTo(new Timing(null, 40.0));
        assertThat(BestKnown.of(last))
                .extracting(BestKnown::cp, BestKnown::outcome, BestKnown::judgement)
                .containsExactly(-210, null, BLUNDER);
    }

    @Test
    void aFinalPlyKeepsWhatTheModelsRead() {
        PlyRecord move = move(Side.WHITE, Tier.QUICK, null, 99);
        Eval.Probe probe = new Eval.Probe(12.5, false, "d7d5", 3.0, null);
        assertThat(FinalPly.of(move.withEval(move.eval().withProbe(probe)))
                        .eval()
                        .probe())
                .isEqualTo(probe);
    }
}
