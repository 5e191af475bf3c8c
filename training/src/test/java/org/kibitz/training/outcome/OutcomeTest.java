package org.kibitz.training.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.engine.WinPercent;
import org.kibitz.eval.outcome.OutcomeContext;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.eval.outcome.RegressionTerms;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Eval.Tier;
import org.xml.sax.InputSource;

class OutcomeTest {
    private static Example example(double winPercent, int result, double weight) {
        OutcomeContext situation = new OutcomeContext(Position.initial(), Tier.QUICK, winPercent, null, null, null);
        return new Example("game " + result, situation, result, weight);
    }

    @Test
    void theRegressionFindsTheSharesThatItWasShown() {
        List<Example> examples = List.of(
                example(80, 0, 7e5),
                example(80, 1, 1e5),
                example(80, 2, 2e5),
                example(50, 0, 2e5),
                example(50, 1, 6e5),
                example(50, 2, 2e5));
        double[] weights = Regression.fit(examples, new double[RegressionTerms.NAMES.size()], 1);
        assertThat(OutcomeModel.chances(
                        weights, RegressionTerms.of(examples.get(0).situation())))
                .containsExactly(new double[] {0.7, 0.1, 0.2}, within(0.005));
        assertThat(OutcomeModel.chances(
                        weights, RegressionTerms.of(examples.get(3).situation())))
                .containsExactly(new double[] {0.2, 0.6, 0.2}, within(0.005));
    }

    @Test
    void theReportsFiguresAreThoseWorkedOutByHandAndItsPlotIsXml() throws Exception {
        List<Double> zeros = Collections.nCopies(RegressionTerms.NAMES.size(), 0.0);
        OutcomeModel thirds = new OutcomeModel(new OutcomeModel.Weights(zeros, zeros));
        OutcomeReport report = new OutcomeReport(thirds, List.of(example(55, 0, 3), example(55, 1, 1)));
        assertThat(report.brier()).isCloseTo(0.75 * 0.25, within(1e-3));
        assertThat(report.curveBrier()).isCloseTo(0.75 * 0.45 * 0.45 + 0.25 * 0.05 * 0.05, within(1e-9));
        assertThat(report.threeWayBrier()).isCloseTo(6 / 9.0, within(1e-3));
        assertThat(report.draws.error()).isCloseTo(1 / 3.0 - 0.25, within(1e-3));
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(OutcomeReport.plot(Map.of("Some games", report)))));
        assertThat(svg.getElementsByTagName("polyline")
                        .item(1)
                        .getAttributes()
                        .getNamedItem("points")
                        .getNodeValue())
                .isEqualTo("80 180");
    }

    @Test
    void anEngineWithHalfTheScaleGetsASlopeOfTwo() {
        List<TrainScale.Pair> pairs = IntStream.rangeClosed(-5, 5)
                .mapToObj(step -> new TrainScale.Pair(40 * step, WinPercent.ofCentipawns(80 * step)))
                .toList();
        assertThat(TrainScale.slope(pairs)).isEqualTo(2);
        assertThatThrownBy(() -> TrainScale.slope(List.of(new TrainScale.Pair(100, 10))))
                .hasMessageContaining("No slope");
    }

    @Test
    void aSampledMoveCountsForThoseThatItStandsFor() {
        Agreement agreement = new Agreement();
        agreement.add(Judgement.BLUNDER, Judgement.BLUNDER, 1);
        agreement.add(Judgement.BLUNDER, Judgement.MISTAKE, 1);
        agreement.add(Judgement.BLUNDER, null, 2);
        agreement.add(Judgement.INACCURACY, Judgement.BLUNDER, 1);
        assertThat(agreement.precision()).isEqualTo("50% (2 of 4)");
        assertThat(agreement.recall()).isEqualTo("50% (1 of 2)");
        assertThat(agreement.falseMarks()).isEqualTo("40% (2 of 5)");
    }
}
