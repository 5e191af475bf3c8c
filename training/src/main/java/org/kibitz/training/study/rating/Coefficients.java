package org.kibitz.training.study.rating;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/**
 * The three numbers from which Potapenko's paper rates a game, in pawns from the player's view.
 *
 * @param best the sum of the changes of score over the player's moves that were not the engine's choice
 * @param advantage the last score, held to ±5
 * @param moves 100 over the number of the player's moves, with the sign of the advantage
 */
record Coefficients(double best, double advantage, double moves) {
    private static final int DECISIVE = 5;
    private static final int MATE = 10;
    private static final int MOST_PLIES = 102;

    /** @param moves with evals */
    static Coefficients of(List<PlyRecord> moves, Side side) {
        double best = 0;
        double before = 0;
        int count = 0;
        for (PlyRecord move : moves) {
            double after = side == Side.WHITE ? pawns(move) : -pawns(move);
            Eval.Search search = requireNonNull(move.eval()).search();
            if (move.color() == side) {
                count++;
                best += search != null && Objects.equals(search.playedRank(), 1) ? 0 : after - before;
            }
            before = after;
        }
        double advantage = Math.max(-DECISIVE, Math.min(DECISIVE, before));
        return new Coefficients(best, advantage, Math.signum(advantage) * 100 / Math.max(1, count));
    }

    /** The game up to where the paper's rules would have ended it: two scores in a row beyond ±5, or 51 moves. */
    static List<PlyRecord> asThePaperEnds(List<PlyRecord> moves) {
        int plies = Math.min(MOST_PLIES, moves.size());
        for (int i = 1; i < plies; i++) {
            double now = pawns(moves.get(i));
            double before = pawns(moves.get(i - 1));
            if (Math.min(now, before) > DECISIVE || Math.max(now, before) < -DECISIVE) {
                return moves.subList(0, i + 1);
            }
        }
        return moves.subList(0, plies);
    }

    /** As the paper's program has it, with the weights of its Table 1. */
    double published(Side side) {
        return Perceptron.SCALE * Perceptron.sigmoid(0.0108 * best + 0.1196 * moves + 0.0073 * advantage)
                - (side == Side.WHITE ? 123 : 73);
    }

    /** Each near the paper's range of ±5. */
    double[] inputs() {
        return new double[] {best / 4, advantage, moves};
    }

    private static double pawns(PlyRecord move) {
        Eval eval = requireNonNull(move.eval(), "the move has no eval");
        return eval.cp() == null
                ? Math.signum(eval.winPercent() - 50) * MATE
                : Math.max(-MATE, Math.min(MATE, eval.cp() / 100.0));
    }
}
