package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Eval.Outcome;

/**
 * A deeper look at a position, from White's view, and its own verdict on the move that led to it. It is for display,
 * and no model reads it.
 *
 * @param depth in plies; 0 where the score is exact and no engine was used
 * @param nodes the nodes that the engine was given; 0 where none was used
 * @param cp null where there is a mate
 * @param mate in moves, negative when Black mates, 0 for checkmate
 * @param bestMove UCI, for the side now to move
 * @param lines up to three, best first
 * @param judgement null with a {@code loss} withdraws the quick judgement
 * @param loss null where no move was judged
 * @param outcome the chances that follow from this score
 * @param reviewed whether it is the review's result, after which the move needs no more work
 */
public record Deep(
        int depth,
        long nodes,
        @Nullable Integer cp,
        @Nullable Integer mate,
        @Nullable String bestMove,
        double winPercent,
        List<Line> lines,
        @Nullable Judgement judgement,
        @Nullable Double accuracy,
        @Nullable Double loss,
        @Nullable Outcome outcome,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean reviewed) {

    public Deep {
        lines = Required.each(Required.value(lines, "lines"), "lines");
    }

    public Deep asReviewed() {
        return new Deep(depth, nodes, cp, mate, bestMove, winPercent, lines, judgement, accuracy, loss, outcome, true);
    }

    /** The same score with this verdict on the move and these chances. */
    public Deep judged(
            @Nullable Judgement verdict, @Nullable Double ofMove, @Nullable Double lost, @Nullable Outcome chances) {
        return new Deep(depth, nodes, cp, mate, bestMove, winPercent, lines, verdict, ofMove, lost, chances, reviewed);
    }

    /** Of one move's results, the highest holds: an exact one, else that with most nodes, and of equals the review's. */
    public long rank() {
        return rank(nodes, reviewed);
    }

    public static long rank(long nodes, boolean reviewed) {
        long most = Long.MAX_VALUE / 2;
        return 2 * (nodes == 0 ? most : Math.min(nodes, most - 1)) + (reviewed ? 1 : 0);
    }

    /**
     * How play may go on.
     *
     * @param uci the first move
     * @param san all the moves
     */
    public record Line(@Nullable Integer cp, @Nullable Integer mate, String uci, List<String> san) {
        public Line {
            Required.text(uci, "uci");
            san = Required.each(Required.value(san, "san"), "san");
        }
    }
}
