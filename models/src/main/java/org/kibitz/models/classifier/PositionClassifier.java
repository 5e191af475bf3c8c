package org.kibitz.models.classifier;

import java.util.Arrays;
import java.util.List;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.network.Network;
import org.kibitz.models.network.Weights;

/** Judges positions with a neural network and no engine. Thread-safe; a position's answer is the same in any batch. */
public final class PositionClassifier {
    public static final String NAME = "classifier";
    public static final int FORMAT = 2;

    /** The binary places of its weights and sums. */
    public static final int BITS = 16;

    private final Network network;

    private PositionClassifier(Weights weights) {
        network = Network.of(weights, NAME, Encoder.NAMES.size(), Outputs.COUNT).quantized(BITS);
    }

    /** @throws ModelException if the model cannot be read */
    public static PositionClassifier load(ModelFiles files) {
        return new StoredModel(files, NAME, FORMAT, Encoder.NAMES).weights(PositionClassifier::new);
    }

    /** One answer for each position, in order. Checkmate, stalemate and dead material are judged by the rules. */
    public List<Classification> classify(List<Position> positions) {
        return positions.stream().map(this::classify).toList();
    }

    private Classification classify(Position position) {
        double[] inputs = new double[Encoder.NAMES.size()];
        for (char entry : Encoder.encode(position)) {
            inputs[Encoder.index(entry)] = Encoder.value(entry);
        }
        double[] outputs = network.apply(inputs);
        Arrays.setAll(outputs, i -> Math.floor(outputs[i] * (1 << BITS)) / (1 << BITS));
        Classification forMover = forMover(position, outputs);
        return position.turn() == Color.WHITE ? forMover : forMover.mirrored();
    }

    private static Classification forMover(Position position, double[] outputs) {
        if (position.isCheckmate()) {
            return Classification.of(-Outputs.MAX_CP);
        }
        return position.isStalemate() || position.isInsufficientMaterial()
                ? Classification.of(0)
                : Outputs.read(outputs);
    }
}
