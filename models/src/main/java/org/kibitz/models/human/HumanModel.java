package org.kibitz.models.human;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.chess.Position;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.network.Network;
import org.kibitz.models.network.Weights;
import org.kibitz.models.trees.Row;

/** The model of how people play. It is immutable, and gives the same answers on any thread and processor. */
public final class HumanModel {
    public static final String NAME = "human";
    public static final int FORMAT = 1;

    /** The network that adds to the logits of the search's two moves, and sharpens the rest. */
    public static final String SEARCH = "search";

    public static final int SEARCH_OUTPUTS = 3;

    /** The network that corrects the logit of the chance of a mistake. */
    public static final String MISTAKE = "mistake";

    /** Every input, as the card lists them. */
    public static final List<String> INPUTS = Stream.of(
                    Row.names(BoardFeature.class).stream().map(name -> "board." + name),
                    Row.names(MoveFeature.class).stream().map(name -> "move." + name),
                    Row.names(SearchInput.class).stream().map(name -> "search." + name))
            .flatMap(names -> names)
            .toList();

    private final PolicyNetwork policy;
    private final int fingerprint;
    final Network search;
    final Network mistake;

    public HumanModel(Weights weights) {
        policy = new PolicyNetwork(weights);
        fingerprint = Arrays.deepHashCode(weights.get(PolicyNetwork.MOVE + ".0.weight"));
        search = Network.of(weights, SEARCH, SearchInput.COUNT, SEARCH_OUTPUTS);
        mistake = Network.of(weights, MISTAKE, SearchInput.COUNT, 1);
    }

    /** @throws ModelException if the model cannot be read */
    public static HumanModel load(ModelFiles files) {
        return new StoredModel(files, NAME, FORMAT, INPUTS).weights(HumanModel::new);
    }

    /** Tells this model from one that was trained apart, for the models that are fitted to its outputs. */
    public int fingerprint() {
        return fingerprint;
    }

    /** @throws ModelException if the named model was fitted to the outputs of another human-move model */
    public void requireSame(int fittedTo, String model) {
        if (fittedTo != fingerprint) {
            throw new ModelException("The " + model
                    + " model was trained on another human-move model than the one in use. Train it again with: kibitz train "
                    + model);
        }
    }

    /**
     * Scores the legal moves, for every level and speed at once. This is nearly all of the model's cost.
     *
     * @throws IllegalArgumentException if there is no legal move
     */
    public ScoredMoves score(Position position, LastMoves last) {
        PolicyInput input = new PolicyInput(position, last);
        if (input.moves().isEmpty()) {
            throw new IllegalArgumentException("there is no legal move in " + position);
        }
        return new ScoredMoves(this, input.moves(), policy.apply(input));
    }
}
