package org.kibitz.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Clocks;
import org.kibitz.events.Features;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Side;
import org.kibitz.rating.move.Clues;
import org.kibitz.rating.move.Jury;
import org.kibitz.rating.move.Verdict;

class EvidenceTest {
    private static final Jury.Score NEUTRAL = new Jury.Score(0, 1, 0, 1);

    private final Interval interval =
            new Interval(List.of(new Interval.Knot(2, 400), new Interval.Knot(12, 300)), 1.5, 1.2);

    private static Clues move(Side side, Features.Phase phase, float difficulty, float think, Verdict verdict) {
        return new Clues(side, phase, new short[0], Float.NaN, false, difficulty, think, verdict);
    }

    private static Clues judged(double accuracy) {
        return move(Side.WHITE, Features.Phase.OPENING, 0, Float.NaN, new Verdict(2, accuracy, false, true, false));
    }

    @Test
    void ownTermsIgnoreTheOpponentAndPhasesPullApart() {
        Evidence evidence = Evidence.NONE
                .after(move(Side.WHITE, Features.Phase.OPENING, 0, Float.NaN, null), new Jury.Score(8, 1, 0, 1))
                .after(move(Side.BLACK, Features.Phase.OPENING, 0, Float.NaN, null), new Jury.Score(17, 1, 0, 1))
                .after(move(Side.WHITE, Features.Phase.ENDGAME, 0, Float.NaN, null), new Jury.Score(-2, 1, 0, 1));

        double[] terms = Term.all(evidence, Side.WHITE);
        assertThat(terms[Term.OWN_SCORE.ordinal()]).isEqualTo(0.5);
        assertThat(terms[Term.BOTH_SCORE.ordinal()]).isEqualTo(1);
        assertThat(evidence.lead(Side.WHITE, Features.Phase.OPENING)).isCloseTo(400 * 5 / 11.0, within(1e-9));
        assertThat(evidence.lead(Side.WHITE, Features.Phase.ENDGAME)).isCloseTo(-400 * 5 / 11.0, within(1e-9));
        assertThat(evidence.lead(Side.WHITE, Features.Phase.MIDDLEGAME)).isNull();
    }

    @Test
    void accuracyLiesBetweenTheMeanAndTheHarmonicMean() {
        Evidence evidence = Evidence.NONE.after(judged(100), NEUTRAL).after(judged(25), NEUTRAL);

        assertThat(evidence.white().accuracy()).isCloseTo((62.5 + 40) / 2, within(0.06));
        assertThat(evidence.black().accuracy()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"10,0.3,1", "10,-0.3,-1", "10,0,0", "9,0.3,"})
    void timeFitIsTheCorrelationOfThinkWithDifficulty(int moves, float slope, Double fit) {
        Evidence evidence = Evidence.NONE;
        for (int i = 0; i < moves; i++) {
            evidence = evidence.after(move(Side.WHITE, Features.Phase.OPENING, i, 3 + slope * i, null), NEUTRAL);
        }
        assertThat(evidence.white().timeFit()).isEqualTo(fit);
    }

    @ParameterizedTest
    @CsvSource({"1,400", "2,400", "7,350", "12,300", "200,300"})
    void theReachIsLinearBetweenKnotsAndLevelBeyondThem(int ply, double reach) {
        assertThat(interval.reachAt(ply)).isEqualTo(reach);
    }

    @Test
    void theIntervalWidensWithTheShareOfMovesThatLackEvidence() {
        Evidence evidence =
                Evidence.NONE.after(judged(90), NEUTRAL).after(judged(90).withoutEngine(), NEUTRAL);

        assertThat(interval.around(1500, evidence)).isEqualTo(new Range(1500, 840, 2160));
    }

    @ParameterizedTest
    @CsvSource({
        "BOARD,https://lichess.org/broadcast/x,,OVER_THE_BOARD",
        "LICHESS,,5400000,ONLINE",
        ",Wijk aan Zee,,OVER_THE_BOARD",
        ",St. Louis,,OVER_THE_BOARD",
        ",chess.example.org,5400000,ONLINE",
        ",ICC INT,,ONLINE",
        ",,5400000,OVER_THE_BOARD",
        ",,300000,ONLINE",
        ",,,ONLINE",
        ",Kibitz /play,,AGAINST_COMPUTER"
    })
    void theSettingComesFromPlatformThenSiteThenClock(Platform platform, String site, Long baseMs, Setting setting) {
        GameTags tags = new GameTags(null, null, null, site, null, null, null, null, null, null, platform, null);

        assertThat(Setting.of(tags, new Clocks(null, null, baseMs, null, null, false)))
                .isEqualTo(setting);
    }
}
