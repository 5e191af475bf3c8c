package org.kibitz.training.outcome;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.eval.outcome.OutcomeModel;
import org.kibitz.events.Eval;
import org.kibitz.training.CalibrationPlot;
import org.kibitz.training.Reliability;

/**
 * The model beside the Lichess curve on some games. The curve gives one number, so both are scored on White's points:
 * the model's forecast is White's chance and half that of a draw.
 */
final class OutcomeReport {
    /** White's and Black's together. */
    final Reliability wins = new Reliability();

    final Reliability draws = new Reliability();

    /** Both sides' points, by the model and by the curve. */
    final Reliability points = new Reliability();

    final Reliability curve = new Reliability();

    private final Map<String, Sums> games = new LinkedHashMap<>();
    private final Sums all = new Sums();

    private static final class Sums {
        double weight;
        double model;
        double curve;
        double threeWay;
    }

    OutcomeReport(OutcomeModel model, List<Example> examples) {
        examples.forEach(example -> add(example, model.predict(example.situation())));
    }

    int games() {
        return games.size();
    }

    double brier() {
        return all.model / all.weight;
    }

    double curveBrier() {
        return all.curve / all.weight;
    }

    /** Summed over the three results, so from 0 to 2. */
    double threeWayBrier() {
        return all.threeWay / all.weight;
    }

    /** Half the width of the 95% interval of the gain over the curve. Games are independent, and their plies are not. */
    double gainMargin() {
        double gain = curveBrier() - brier();
        double squares = games.values().stream()
                .mapToDouble(game -> square(game.curve - game.model - gain * game.weight))
                .sum();
        return 1.96 * Math.sqrt(squares) / all.weight;
    }

    private void add(Example example, Eval.Outcome outcome) {
        double weight = example.weight();
        double expected = outcome.white() + outcome.draw() / 2;
        double byCurve = example.situation().winPercent() / 100;
        double white = example.result() == 0 ? 1 : 0;
        double draw = example.result() == 1 ? 1 : 0;
        double black = 1 - white - draw;
        for (Sums sums : List.of(all, games.computeIfAbsent(example.game(), game -> new Sums()))) {
            sums.weight += weight;
            sums.model += weight * square(expected - example.points());
            sums.curve += weight * square(byCurve - example.points());
            sums.threeWay += weight
                    * (square(outcome.white() - white)
                            + square(outcome.draw() - draw)
                            + square(outcome.black() - black));
        }
        wins.add(outcome.white(), white, weight);
        wins.add(outcome.black(), black, weight);
        draws.add(outcome.draw(), draw, weight);
        points.add(expected, example.points(), weight);
        points.add(1 - expected, 1 - example.points(), weight);
        curve.add(byCurve, example.points(), weight);
        curve.add(1 - byCurve, 1 - example.points(), weight);
    }

    private static double square(double value) {
        return value * value;
    }

    /** The calibration of several sets of games, as SVG. */
    static String plot(Map<String, OutcomeReport> reports) {
        Map<String, List<Reliability>> curves = new LinkedHashMap<>();
        reports.forEach((name, report) -> curves.put(name, List.of(report.wins, report.draws, report.curve)));
        return CalibrationPlot.of(
                "Calibration of the outcome model",
                List.of("a side wins", "a draw", "Lichess curve, against points"),
                curves,
                0.01);
    }
}
