package org.kibitz.training.human;

import static ai.djl.nn.core.Embedding.embedding;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.Activation;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.kibitz.models.human.BoardFeature;
import org.kibitz.models.human.MoveFeature;
import org.kibitz.models.human.MoveOutput;
import org.kibitz.models.human.PolicyNetwork;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.human.PolicyBatch.Example;
import org.kibitz.training.network.Embedding;
import org.kibitz.training.network.Trainer;

/** {@link PolicyNetwork} in DJL, with its three tasks: the move played, whether it was a mistake, and the player's level. */
final class PolicyLoss {
    static final double MISTAKE = 10;

    private static final int BOARD_WIDTH = 192;
    private static final int MOVE_WIDTH = 96;
    private static final int MOVE_HIDDEN = 32;
    private static final float MISTAKE_WEIGHT = 1;
    private static final float STRENGTH_WEIGHT = 6;

    /** A player's moves are averaged as if this many average ones came before. */
    private static final int PRIOR_MOVES = 8;

    /** Online by speed, then over the board by speed: each has an average level of its own. */
    private static final int POOLS = 8;

    private final Embedding boardEmbedding;
    private final Embedding moveEmbedding;
    private final UnaryOperator<NDArray> context;
    private final UnaryOperator<NDArray> squares;
    private final UnaryOperator<NDArray> move;
    private final UnaryOperator<NDArray> poolLevel;

    /** Since the last report: the positions, and the three losses. */
    private final double[] totals = new double[4];

    PolicyLoss(Trainer trainer) {
        boardEmbedding = trainer.embedding(PolicyNetwork.BOARD_EMBEDDING, BoardFeature.ROWS, BOARD_WIDTH);
        moveEmbedding = trainer.embedding(PolicyNetwork.MOVE_EMBEDDING, MoveFeature.ROWS, MOVE_WIDTH);
        context = trainer.network(PolicyNetwork.CONTEXT, BOARD_WIDTH, MOVE_WIDTH);
        squares = trainer.network(PolicyNetwork.SQUARES, BOARD_WIDTH, PolicyNetwork.SQUARE_OUTPUTS);
        move = trainer.network(PolicyNetwork.MOVE, MOVE_WIDTH, MOVE_HIDDEN, MoveOutput.COUNT);
        poolLevel = trainer.network("pool", POOLS, 1);
    }

    NDArray of(NDManager scratch, PolicyBatch batch) {
        long[] positionOfMove = new long[batch.moveFeatures.size()];
        for (int i = 0; i < batch.examples.size(); i++) {
            Example example = batch.examples.get(i);
            int first = example.firstMove();
            Arrays.fill(positionOfMove, first, first + example.input().moves().size(), i);
        }
        NDArray board = Activation.relu(boardEmbedding.apply(scratch, batch.boardFeatures));
        NDArray shared = embedding(scratch.create(positionOfMove), context.apply(board), SparseFormat.DENSE)
                .head();
        NDArray outputs = move.apply(Activation.relu(shared.addi(moveEmbedding.apply(scratch, batch.moveFeatures))));
        long[] played = batch.examples.stream()
                .mapToLong(example -> example.firstMove() + example.played())
                .toArray();
        NDArray ofPlayed =
                embedding(scratch.create(played), outputs, SparseFormat.DENSE).head();
        NDArray choice = choice(scratch, batch, logits(scratch, batch, outputs, squares.apply(board)));
        NDArray mistake = mistake(scratch, batch, ofPlayed);
        NDArray strength = strength(scratch, batch, ofPlayed);
        totals[0] += played.length;
        totals[1] += choice.getFloat();
        totals[2] += mistake.getFloat();
        totals[3] += strength.getFloat();
        return choice.add(mistake.mul(MISTAKE_WEIGHT)).add(strength.mul(STRENGTH_WEIGHT));
    }

    /** The mean losses since the last call. */
    String report() {
        String report = String.format(
                Locale.ROOT,
                "%,.0f positions, losses: move %.4f, mistake %.4f, level %.5f",
                totals[0],
                totals[1] / totals[0],
                totals[2] / totals[0],
                totals[3] / totals[0]);
        Arrays.fill(totals, 0);
        return report;
    }

    /** Each move's logit at its player's level. */
    private static NDArray logits(NDManager scratch, PolicyBatch batch, NDArray outputs, NDArray squareScores) {
        int moves = batch.moveFeatures.size();
        float[] mix = new float[moves * MoveOutput.COUNT];
        long[] squares = new long[3 * moves];
        float[] squareMix = new float[3 * moves];
        for (int i = 0; i < batch.examples.size(); i++) {
            Example example = batch.examples.get(i);
            CorpusGame game = batch.games.get(example.game());
            double[] weights = MoveOutput.logitWeights(game.level(example.ply()), game.conditions());
            long row = (long) i * PolicyNetwork.SQUARE_OUTPUTS;
            for (int move = 0; move < example.input().moves().size(); move++) {
                int at = example.firstMove() + move;
                for (int output = 0; output < weights.length; output++) {
                    mix[at * MoveOutput.COUNT + output] = (float) weights[output];
                }
                int target = example.input().target(move);
                squares[at] = row + target;
                squares[moves + at] =
                        row + PolicyNetwork.FIRST_ORIGIN + example.input().origin(move);
                squares[2 * moves + at] = row + PolicyNetwork.FIRST_TARGET_BY_LEVEL + target;
                squareMix[at] = 1;
                squareMix[moves + at] = 1;
                squareMix[2 * moves + at] = (float) weights[MoveOutput.BY_LEVEL.ordinal()];
            }
        }
        Shape three = new Shape(3, moves);
        NDArray ofSquares = squareScores.take(scratch.create(squares, three)).mul(scratch.create(squareMix, three));
        return outputs.mul(scratch.create(mix, outputs.getShape()))
                .sum(new int[] {1})
                .add(ofSquares.sum(new int[] {0}));
    }

    /** The cross-entropy of the moves played. Each position's logits are padded to one length. */
    private static NDArray choice(NDManager scratch, PolicyBatch batch, NDArray logits) {
        int most = batch.examples.stream()
                .mapToInt(example -> example.input().moves().size())
                .max()
                .orElseThrow();
        Shape shape = new Shape(batch.examples.size(), most);
        long[] moves = new long[(int) shape.size()];
        float[] padding = new float[moves.length];
        long[] played = new long[batch.examples.size()];
        for (int i = 0; i < played.length; i++) {
            Example example = batch.examples.get(i);
            int count = example.input().moves().size();
            for (int move = 0; move < count; move++) {
                moves[i * most + move] = (long) example.firstMove() + move;
            }
            Arrays.fill(padding, i * most + count, (i + 1) * most, -1000);
            played[i] = (long) i * most + example.played();
        }
        return logits.take(scratch.create(moves, shape))
                .add(scratch.create(padding, shape))
                .logSoftmax(1)
                .take(scratch.create(played))
                .sum()
                .neg();
    }

    /** The cross-entropy of the deep scores' verdicts, where the file has them. */
    private static NDArray mistake(NDManager scratch, PolicyBatch batch, NDArray ofPlayed) {
        int count = batch.examples.size();
        float[] mix = new float[count * MoveOutput.COUNT];
        float[] known = new float[count];
        float[] mistakes = new float[count];
        for (int i = 0; i < count; i++) {
            Example example = batch.examples.get(i);
            CorpusGame game = batch.games.get(example.game());
            float loss = game.deepLoss(example.ply());
            known[i] = Float.isNaN(loss) ? 0 : 1;
            mistakes[i] = loss >= MISTAKE ? 1 : 0;
            mix[i * MoveOutput.COUNT + MoveOutput.MISTAKE.ordinal()] = 1;
            mix[i * MoveOutput.COUNT + MoveOutput.MISTAKE_BY_LEVEL.ordinal()] =
                    (float) MoveOutput.standardised(game.level(example.ply())) / 2;
        }
        NDArray logits = ofPlayed.mul(scratch.create(mix, ofPlayed.getShape())).sum(new int[] {1});
        return Activation.softPlus(logits)
                .sub(logits.mul(scratch.create(mistakes)))
                .mul(scratch.create(known))
                .sum();
    }

    /** The squared error of each player's mean strength, so that a habit that shows in every move counts once. */
    private NDArray strength(NDManager scratch, PolicyBatch batch, NDArray ofPlayed) {
        int count = batch.examples.size();
        int players = 2 * batch.games.size();
        float[] output = new float[count * MoveOutput.COUNT];
        float[] byPlayer = new float[players * count];
        float[] moves = new float[players];
        for (int i = 0; i < count; i++) {
            Example example = batch.examples.get(i);
            boolean board = batch.games.get(example.game()).source().overTheBoard();
            MoveOutput wanted = board ? MoveOutput.STRENGTH_OVER_THE_BOARD : MoveOutput.STRENGTH_ONLINE;
            output[i * MoveOutput.COUNT + wanted.ordinal()] = 1;
            int player = 2 * example.game() + example.ply() % 2;
            byPlayer[player * count + i] = 1;
            moves[player]++;
        }
        float[] pools = new float[players * POOLS];
        float[] levels = new float[players];
        float[] trusted = new float[players];
        for (int player = 0; player < players; player++) {
            CorpusGame game = batch.games.get(player / 2);
            pools[player * POOLS + game.tempo().ordinal() + (game.source().overTheBoard() ? POOLS / 2 : 0)] = 1;
            levels[player] = (float) MoveOutput.standardised(game.level(player));
            trusted[player] = game.source() == Source.LICHESS_2013 ? 0 : 1;
        }
        NDArray strengths =
                ofPlayed.mul(scratch.create(output, ofPlayed.getShape())).sum(new int[] {1}, true);
        NDArray errors = scratch.create(byPlayer, new Shape(players, count))
                .matMul(strengths)
                .div(scratch.create(moves, new Shape(players, 1)).add(PRIOR_MOVES))
                .add(poolLevel.apply(scratch.create(pools, new Shape(players, POOLS))))
                .reshape(players)
                .sub(scratch.create(levels));
        return errors.square().mul(scratch.create(trusted)).sum();
    }
}
