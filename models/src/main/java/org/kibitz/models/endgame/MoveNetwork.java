package org.kibitz.models.endgame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.kibitz.chess.Move;
import org.kibitz.models.RectifiedLayer;

/**
 * Chooses one side's moves in one ending: the legal move with the highest output, with no table and no search. Every
 * number is a whole one held in a double, so sums are exact and a choice is the same on any processor. Immutable.
 */
public final class MoveNetwork {
    private final List<RectifiedLayer> layers = new ArrayList<>();

    public MoveNetwork(Weights weights) {
        for (int i = 0; i < weights.arrays.size(); i += 2) {
            layers.add(
                    new RectifiedLayer(times(weights.arrays.get(i), 1), times(weights.arrays.get(i + 1), Weights.ONE)));
        }
    }

    /** A move for each position, all of which must have one. */
    public List<Move> choose(List<Setup> setups) {
        return setups.stream().map(this::choose).toList();
    }

    private Move choose(Setup setup) {
        Symmetry symmetry = Symmetry.toStandard(setup);
        Setup standard = symmetry.apply(setup);
        double[] outputs = run(standard);
        return symmetry.undo(Collections.max(
                standard.moves(), Comparator.comparingDouble(move -> outputs[Coding.output(standard, move)])));
    }

    private double[] run(Setup standard) {
        double[] values = new double[Coding.INPUTS.size()];
        for (int input : Coding.inputs(standard)) {
            values[input] = Weights.ONE;
        }
        for (int i = 0; i < layers.size(); i++) {
            values = layers.get(i).sums(i == 0 ? values : RectifiedLayer.rescaled(values, Weights.ONE));
        }
        return values;
    }

    private static double[] times(short[] numbers, double factor) {
        double[] products = new double[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            products[i] = numbers[i] * factor;
        }
        return products;
    }
}
