package org.kibitz.models.human;

import org.kibitz.models.network.EmbeddingBag;
import org.kibitz.models.network.Network;
import org.kibitz.models.network.Weights;

/**
 * Scores every legal move with no search. One network reads the board, and gives a context and a score for each target
 * and origin square. A second reads each move's features in that context. Immutable.
 */
public final class PolicyNetwork {
    public static final String BOARD_EMBEDDING = "board.embedding";
    public static final String MOVE_EMBEDDING = "move.embedding";
    public static final String CONTEXT = "context";
    public static final String SQUARES = "squares";
    public static final String MOVE = "move";

    /** The outputs of {@link #SQUARES}: a score for each target, then for each origin, then each target's by level. */
    public static final int FIRST_ORIGIN = 6 * 64;

    public static final int FIRST_TARGET_BY_LEVEL = FIRST_ORIGIN + 64;
    public static final int SQUARE_OUTPUTS = FIRST_TARGET_BY_LEVEL + 6 * 64;

    private final EmbeddingBag boardEmbedding;
    private final EmbeddingBag moveEmbedding;
    private final Network context;
    private final Network squares;
    private final Network move;

    public PolicyNetwork(Weights weights) {
        boardEmbedding = new EmbeddingBag(weights.get(BOARD_EMBEDDING, BoardFeature.ROWS));
        moveEmbedding = new EmbeddingBag(weights.get(MOVE_EMBEDDING, MoveFeature.ROWS));
        context = Network.of(weights, CONTEXT, boardEmbedding.width(), moveEmbedding.width());
        squares = Network.of(weights, SQUARES, boardEmbedding.width(), SQUARE_OUTPUTS);
        move = Network.of(weights, MOVE, moveEmbedding.width(), MoveOutput.COUNT);
    }

    /** For each legal move, its {@link MoveOutput}s. */
    public double[][] apply(PolicyInput input) {
        double[] board = boardEmbedding.activate(input.boardFeatures());
        double[] squareScores = squares.apply(board);
        double[] shared = context.apply(board);
        float[] start = new float[shared.length];
        for (int i = 0; i < start.length; i++) {
            start[i] = (float) shared[i];
        }
        double[][] outputs = new double[input.moves().size()][];
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = move.apply(moveEmbedding.activate(input.moveFeatures(i), start));
            outputs[i][MoveOutput.LOGIT.ordinal()] +=
                    squareScores[input.target(i)] + squareScores[FIRST_ORIGIN + input.origin(i)];
            outputs[i][MoveOutput.BY_LEVEL.ordinal()] += squareScores[FIRST_TARGET_BY_LEVEL + input.target(i)];
        }
        return outputs;
    }
}
