package org.kibitz.eval.deep;

import org.jspecify.annotations.Nullable;
import org.kibitz.engine.RootPosition;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.ReviewRequest.Priority;

/**
 * The review of one move, which depends on its record alone. Both positions are searched, and searched again with more
 * nodes if the move may deserve a mark.
 *
 * @param classicalNodes the first search of a position in a classical game; faster games get a share of it
 */
record MoveReview(long classicalNodes, MoveJudge judge, Searches searches) {
    /** A little under an inaccuracy, in points of win percent. */
    private static final double SUSPECT_LOSS = 4;

    private static final double MISTAKE_LOSS = 10;
    private static final double BLUNDER_LOSS = 15;
    private static final int DEEPER = 4;

    /** Searches for one line, and waits. */
    interface Searches {
        Deep look(RootPosition root, long nodes);
    }

    /** The result always outranks the record's own deep part. Otherwise the dashboard, which keeps the highest, would ask forever. */
    Deep of(PlyRecord move) {
        Deep result = searched(move);
        Deep known = move.deep();
        return known == null || known.rank() <= result.rank()
                ? result
                : judge.with(known, known.loss(), RootPosition.after(move), move.listed(), move.clocks())
                        .asReviewed();
    }

    private Deep searched(PlyRecord move) {
        long first = firstNodes(move);
        long least = DeepAnalyser.minNodes(move, 1);
        long confirming = Math.max(DEEPER * first, least);
        Deep known = move.deep();
        if (known != null && known.loss() != null && isAsDeep(move, DeepAnalyser.LINES * confirming)) {
            return judge.with(known, known.loss(), RootPosition.after(move), move.listed(), move.clocks())
                    .asReviewed();
        }
        long nodes = least > first || isSuspect(move) ? confirming : first;
        while (true) {
            Deep after =
                    known != null && isAsDeep(move, nodes) ? known : searches.look(RootPosition.after(move), nodes);
            if (move.resultSignal()) {
                return judged(null, move, after, nodes);
            }
            Deep before = searches.look(RootPosition.before(move), nodes);
            double drop = MoveJudge.drop(before, move, after);
            // A fall after the engine's own choice means that one of the two searches has missed something.
            boolean contradictory = drop >= MISTAKE_LOSS && move.uci().equals(before.bestMove());
            // Longer searches mostly find more in a mistake, so one may yet be a blunder.
            boolean nearBlunder = drop >= MISTAKE_LOSS && drop < BLUNDER_LOSS && first == classicalNodes;
            if (nodes < confirming && drop >= SUSPECT_LOSS) {
                nodes = confirming;
            } else if (nodes == confirming && (contradictory || nearBlunder)) {
                nodes = DEEPER * confirming;
            } else {
                return judged(before, move, after, nodes);
            }
        }
    }

    private Deep judged(@Nullable Deep before, PlyRecord move, Deep after, long nodes) {
        return judge.of(before, move, after, root -> searches.look(root, nodes)).asReviewed();
    }

    private long firstNodes(PlyRecord move) {
        int divisor = switch (Priority.bySpeed(move)) {
            case BULLET -> 12;
            case BLITZ -> 6;
            case RAPID -> 3;
            default -> 1;
        };
        return Math.max(DeepAnalyser.MIN_NODES, classicalNodes / divisor);
    }

    /** Whether the record's own deep score can stand for a search of this size, which could not replace it anyway. */
    private static boolean isAsDeep(PlyRecord move, long nodes) {
        Deep known = move.deep();
        return known != null
                && known.nodes() >= nodes
                && !RootPosition.after(move).claimable();
    }

    /** A mark is withdrawn only by a search as deep as one that could confirm it. */
    private static boolean isSuspect(PlyRecord move) {
        Eval quick = move.eval();
        Deep deep = move.deep();
        return (quick != null && quick.tier() != Eval.Tier.CLASSIFIER && quick.judgement() != null)
                || (deep != null && deep.judgement() != null);
    }
}
