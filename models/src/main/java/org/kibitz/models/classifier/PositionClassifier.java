package org.kibitz.models.classifier;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;

/** Judges positions with a neural network and no engine. Thread-safe; a position's answer is the same in any batch. */
public final class PositionClassifier implements AutoCloseable {
    public static final String NAME = "classifier";
    public static final String WEIGHTS = "weights.bin";
    public static final int FORMAT = 1;

    /** Below this, a call into PyTorch costs more than it saves. */
    private static final int FEWEST_FOR_PYTORCH = 16;

    private static final System.Logger LOG = System.getLogger(PositionClassifier.class.getName());

    private final SparseNetwork sparse;
    private final @Nullable Network network;

    private PositionClassifier(List<Layer> layers) {
        sparse = new SparseNetwork(layers);
        network = inPyTorch(layers);
    }

    private static @Nullable Network inPyTorch(List<Layer> layers) {
        try {
            return new Network(layers);
        } catch (ModelException e) {
            LOG.log(
                    System.Logger.Level.INFO,
                    "The classifier runs in plain Java, with the same answers. " + e.getMessage());
            return null;
        }
    }

    /**
     * Loads the model, and starts PyTorch where that can run.
     *
     * @throws ModelException if the model cannot be read
     */
    public static PositionClassifier load(ModelFiles files) {
        if (!Encoder.NAMES.equals(files.card(NAME, FORMAT).features())) {
            throw new ModelException(
                    "The classifier was trained on other inputs than this Kibitz gives it. Run kibitz train classifier again.");
        }
        try (InputStream in = files.open(NAME, WEIGHTS)) {
            return new PositionClassifier(Layer.read(in));
        } catch (IOException e) {
            String cause = e instanceof NoSuchFileException ? "it is missing" : e.getMessage();
            throw new ModelException("Cannot read the classifier model's " + WEIGHTS + ": " + cause + ".", e);
        }
    }

    /** One answer for each position, in order. Checkmate, stalemate and dead material are judged by the rules. */
    public List<Classification> classify(List<Position> positions) {
        List<Classification> answers = new ArrayList<>(positions.size());
        for (int start = 0; start < positions.size(); start += Network.MAX_BATCH) {
            List<Position> batch = positions.subList(start, Math.min(positions.size(), start + Network.MAX_BATCH));
            List<char[]> inputs = batch.stream().map(Encoder::encode).toList();
            double[][] outputs =
                    network == null || inputs.size() < FEWEST_FOR_PYTORCH ? sparse.run(inputs) : network.run(inputs);
            for (int i = 0; i < outputs.length; i++) {
                Classification forMover = forMover(batch.get(i), outputs[i]);
                answers.add(batch.get(i).turn() == Color.WHITE ? forMover : forMover.mirrored());
            }
        }
        return answers;
    }

    private static Classification forMover(Position position, double[] outputs) {
        if (position.isCheckmate()) {
            return Classification.of(-Outputs.MAX_CP);
        }
        return position.isStalemate() || position.isInsufficientMaterial()
                ? Classification.of(0)
                : Outputs.read(outputs);
    }

    @Override
    public void close() {
        if (network != null) {
            network.close();
        }
    }
}
