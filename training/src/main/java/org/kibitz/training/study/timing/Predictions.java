package org.kibitz.training.study.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.kibitz.events.Side;
import org.kibitz.events.Timing.ThinkTime;
import org.kibitz.stage.PlyFold;
import org.kibitz.timing.TimingFold;
import org.kibitz.timing.TimingState;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Sample;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.timing.MoveRow;

/** Scores predictors of think time on the same unseen moves: all but each side's first. */
final class Predictions {
    private record Case(Side side, Sample sample, double linear, ThinkTime served) {}

    private record Guess(double predicted, double actual) {}

    private final List<Case> cases = new ArrayList<>();
    private final Table table = new Table("Predictor", "Pearson r", "Spearman", "Mean absolute error", "RMS error");

    Predictions(List<Game> games, TimingFold fold) {
        for (Game game : games) {
            Line line = game.line();
            List<PlyFold.Step<TimingState>> steps = line.through(fold);
            List<MoveRow> moves = MoveRow.of(line);
            for (int at = 2; at < moves.size(); at++) {
                Sample sample = Networks.sample(game, moves.get(at));
                ThinkTime served = steps.get(at - 1).state().predicted();
                if (sample != null && served != null) {
                    float[] row = sample.row();
                    double linear = row[PaperInput.CLOCK.ordinal()] / (row[PaperInput.EXPECTED_MOVES.ordinal()] / 2);
                    cases.add(new Case(moves.get(at).side(), sample, linear, served));
                }
            }
        }
        add("linear rule", Case::linear);
        add("served model's mean, no engine", each -> each.served.meanMs() / 1000.0);
        add("served model's median, no engine", each -> each.served.p50Ms() / 1000.0);
    }

    int moves() {
        return cases.size();
    }

    void add(Design design, NetworkPair networks) {
        List<Guess> guesses = new ArrayList<>();
        for (Side side : Side.values()) {
            List<Sample> own = cases.stream()
                    .filter(each -> each.side == side)
                    .map(Case::sample)
                    .toList();
            double[] seconds = own.isEmpty()
                    ? new double[0]
                    : networks.of(side).seconds(own.stream().map(Sample::row).toList());
            for (int i = 0; i < seconds.length; i++) {
                guesses.add(new Guess(seconds[i], own.get(i).label()));
            }
        }
        row(design.label(), guesses);
    }

    Table table() {
        return table;
    }

    private void add(String name, ToDoubleFunction<Case> seconds) {
        row(
                name,
                cases.stream()
                        .map(each -> new Guess(seconds.applyAsDouble(each), each.sample.label()))
                        .toList());
    }

    private void row(String name, List<Guess> guesses) {
        table.row(
                name,
                Stats.cell(Stats.pearson(guesses, Guess::predicted, Guess::actual), 3, ""),
                Stats.cell(Stats.spearman(guesses, Guess::predicted, Guess::actual), 3, ""),
                Stats.cell(Stats.mean(guesses, each -> Math.abs(each.predicted - each.actual)), 2, " s"),
                Stats.cell(Math.sqrt(Stats.mean(guesses, each -> Math.pow(each.predicted - each.actual, 2))), 2, " s"));
    }
}
