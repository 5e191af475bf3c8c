package org.kibitz.models.human;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;

/** The network's outputs for a position's legal moves, from which their chances at any level follow cheaply. Immutable. */
public final class ScoredMoves {
    final HumanModel model;
    private final List<Move> moves;
    private final double[][] outputs;

    ScoredMoves(HumanModel model, List<Move> moves, double[][] outputs) {
        this.model = model;
        this.moves = moves;
        this.outputs = outputs;
    }

    /** The chances from the board alone. {@link Conditions#level} gives the level of a listed rating. */
    public MoveProbabilities at(double level, Conditions conditions) {
        double[] weights = MoveOutput.logitWeights(level, conditions);
        double[] logits = new double[outputs.length];
        for (int move = 0; move < logits.length; move++) {
            for (int i = 0; i < weights.length; i++) {
                logits[move] += weights[i] * outputs[move][i];
            }
        }
        return new MoveProbabilities(this, level, conditions, logits, null);
    }

    /** The chances given the probe's findings, if there are any. */
    public MoveProbabilities at(double level, Conditions conditions, @Nullable SearchedMoves searched) {
        MoveProbabilities unaided = at(level, conditions);
        return searched == null ? unaided : unaided.given(searched);
    }

    public List<Move> moves() {
        return moves;
    }

    /** @throws IllegalArgumentException if the move is not legal here */
    public double output(Move move, MoveOutput output) {
        return outputs[indexOf(move)][output.ordinal()];
    }

    /** @throws IllegalArgumentException if the move is not legal here */
    public int indexOf(Move move) {
        int index = moves.indexOf(move);
        if (index < 0) {
            throw new IllegalArgumentException(move + " is not legal here");
        }
        return index;
    }

    /** The logit of the chance that this move is a mistake, when it is played at this level. */
    double mistakeLogit(int move, double level) {
        return outputs[move][MoveOutput.MISTAKE.ordinal()]
                + outputs[move][MoveOutput.MISTAKE_BY_LEVEL.ordinal()] * MoveOutput.standardised(level) / 2;
    }
}
