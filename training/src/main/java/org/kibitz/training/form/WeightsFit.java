package org.kibitz.training.form;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.kibitz.rating.form.FormEvidence;
import org.kibitz.rating.form.FormInput;
import org.kibitz.rating.form.FormModel;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.rating.Ridge;

/**
 * Fits the weights of form's inputs. Nobody knows a player's true level in a game, so each is shown with a listed rating
 * that is too high and with one that is too low, and the weights learn to take the error back.
 */
final class WeightsFit {
    private static final int FIRST_BIAS = FormInput.ONE.ordinal();
    private static final double PULL = 1e-3;
    private static final double MOST_EXPLAINED = 0.9;

    @SuppressWarnings("ArrayRecordComponent")
    private record Shown(double[] asListed, double[] overrated, double[] underrated, int moves) {}

    private final List<Shown> sides = new ArrayList<>();

    void add(ReadGame game) {
        for (int side = 0; side < 2; side++) {
            sides.add(new Shown(
                    game.inputs(side, 0),
                    game.inputs(side, FormModel.SPREAD),
                    game.inputs(side, -FormModel.SPREAD),
                    game.moves(side)));
        }
    }

    static double shift(List<Double> weights, double[] inputs) {
        return IntStream.range(0, weights.size())
                .mapToDouble(i -> weights.get(i) * inputs[i])
                .sum();
    }

    FormModel.Weights weights() {
        // The level is kept from this first fit, which would otherwise learn to move everyone towards the average.
        Ridge play = new Ridge(FIRST_BIAS + 1);
        for (Shown side : sides) {
            play.add(side.overrated, -FormModel.SPREAD, 1);
            play.add(side.underrated, FormModel.SPREAD, 1);
        }
        List<Double> weights = new ArrayList<>();
        Arrays.stream(play.solve(PULL), 0, FIRST_BIAS).map(Stats::rounded).forEach(weights::add);
        Ridge bias = new Ridge(FormModel.INPUTS.size() - FIRST_BIAS);
        sides.forEach(side -> bias.add(
                Arrays.copyOfRange(side.asListed, FIRST_BIAS, side.asListed.length),
                -shift(weights, side.asListed),
                1));
        Arrays.stream(bias.solve(PULL)).map(Stats::rounded).forEach(weights::add);
        double recovered = Stats.mean(sides, side -> shift(weights, side.underrated) - shift(weights, side.overrated))
                / (2 * FormModel.SPREAD);
        double share = Stats.mean(sides, side -> (double) side.moves / (side.moves + FormEvidence.PRIOR_MOVES));
        return new FormModel.Weights(weights, Stats.rounded(Math.max(0, Math.min(MOST_EXPLAINED, recovered / share))));
    }
}
