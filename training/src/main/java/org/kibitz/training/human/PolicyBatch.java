package org.kibitz.training.human;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.PolicyInput;
import org.kibitz.training.corpus.CorpusGame;

/** The positions of a few whole games, with all their legal moves in one list. */
final class PolicyBatch {
    /** Later plies are mostly shuffling, and tell little for their cost. */
    private static final int MOST_PLIES = 130;

    /** The eval service knows only the last move, and a position on its own has none. */
    private static final double ONE_MOVE_KNOWN = 0.3;

    private static final double NO_MOVE_KNOWN = 0.02;

    final List<CorpusGame> games;
    final List<Example> examples = new ArrayList<>();
    final List<int[]> boardFeatures = new ArrayList<>();
    final List<int[]> moveFeatures = new ArrayList<>();

    /**
     * @param game its place in the batch
     * @param firstMove the place of its first legal move among those of the batch
     * @param played the place of the move played among its legal moves
     */
    record Example(int game, int ply, PolicyInput input, int firstMove, int played) {}

    PolicyBatch(List<CorpusGame> games, Random random) {
        this.games = games;
        for (int game = 0; game < games.size(); game++) {
            Position position = Position.initial();
            LastMoves last = LastMoves.NONE;
            for (int ply = 0; ply < Math.min(MOST_PLIES, games.get(game).plies()); ply++) {
                Move move = games.get(game).move(ply);
                double lot = random.nextDouble();
                LastMoves known = lot < NO_MOVE_KNOWN ? LastMoves.NONE : last;
                add(game, ply, new PolicyInput(position, lot < ONE_MOVE_KNOWN ? known.opponentsOnly() : known), move);
                last = last.after(position, move);
                position = position.play(move);
            }
        }
    }

    private void add(int game, int ply, PolicyInput input, Move played) {
        examples.add(
                new Example(game, ply, input, moveFeatures.size(), input.moves().indexOf(played)));
        boardFeatures.add(input.boardFeatures());
        for (int move = 0; move < input.moves().size(); move++) {
            moveFeatures.add(input.moveFeatures(move));
        }
    }
}
