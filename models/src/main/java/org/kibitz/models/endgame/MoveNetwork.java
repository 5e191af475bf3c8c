package org.kibitz.models.endgame;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.kibitz.chess.Move;
import org.kibitz.models.network.Network;
import org.kibitz.models.network.Weights;

/** Chooses one side's moves in one ending: the legal move with the highest output, with no table and no search. Immutable. */
public final class MoveNetwork {
    /** The binary places of its weights and sums. */
    public static final int BITS = 11;

    private final Network network;

    public MoveNetwork(Weights weights, String name) {
        network = Network.of(weights, name, EndgameEncoder.INPUTS.size(), EndgameEncoder.OUTPUTS)
                .quantized(BITS);
    }

    /** A move for each position, all of which must have one. */
    public List<Move> choose(List<EndgamePosition> setups) {
        return setups.stream().map(this::choose).toList();
    }

    private Move choose(EndgamePosition setup) {
        Symmetry symmetry = Symmetry.toStandard(setup);
        EndgamePosition standard = symmetry.apply(setup);
        double[] outputs = run(standard);
        return symmetry.undo(Collections.max(
                standard.moves(), Comparator.comparingDouble(move -> outputs[EndgameEncoder.output(standard, move)])));
    }

    private double[] run(EndgamePosition standard) {
        double[] values = new double[EndgameEncoder.INPUTS.size()];
        for (int input : EndgameEncoder.inputs(standard)) {
            values[input] = 1;
        }
        return network.apply(values);
    }
}
