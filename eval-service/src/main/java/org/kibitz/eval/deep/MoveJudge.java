package org.kibitz.eval.deep;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.engine.RootPosition;
import org.kibitz.engine.WinPercent;
import org.kibitz.eval.PositionModels;
import org.kibitz.eval.WhiteScore;
import org.kibitz.events.Clocks;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/** Adds to a deep score what follows from it: the judgement of the move, and the chances. Thread-safe. */
record MoveJudge(PositionModels models) {
    /** What the mover's score fell by. Playing on from a draw that could be claimed gives nothing away. */
    static double drop(Deep before, PlyRecord move, Deep after) {
        return RootPosition.before(move).claimable()
                ? 0
                : WinPercent.loss(
                        move.color() == Side.WHITE ? Color.WHITE : Color.BLACK,
                        before.winPercent(),
                        after.winPercent());
    }

    /** The engine's own first choice loses nothing, whatever the next search makes of it. */
    static double loss(Deep before, PlyRecord move, Deep after) {
        return move.uci().equals(before.bestMove()) ? 0 : drop(before, move, after);
    }

    /**
     * A move is marked only once the position after the engine's own choice has been searched too.
     *
     * @param before null where the move is not to be judged
     * @param search searches a position as {@code after} was searched
     */
    Deep of(@Nullable Deep before, PlyRecord move, Deep after, Function<RootPosition, Deep> search) {
        Double loss = before == null ? null : checkedLoss(before, move, after, search);
        return with(after, loss, RootPosition.after(move), move.listed(), move.clocks());
    }

    private static double checkedLoss(Deep before, PlyRecord move, Deep after, Function<RootPosition, Deep> search) {
        double loss = loss(before, move, after);
        String best = before.bestMove();
        if (best == null || before.nodes() == 0 || WinPercent.judgement(loss) == null) {
            return loss;
        }
        Deep afterBest = search.apply(RootPosition.before(move).play(best));
        return WinPercent.checkedLoss(loss, drop(afterBest, move, after));
    }

    /** @param loss null where no move is judged */
    Deep with(
            Deep look,
            @Nullable Double loss,
            RootPosition root,
            @Nullable ListedRatings listed,
            @Nullable Clocks clocks) {
        Eval.Tier tier = look.nodes() == 0 ? Eval.Tier.EXACT : Eval.Tier.QUICK;
        Eval.Outcome outcome =
                models.outcome(root, tier, new WhiteScore(look.cp(), look.mate(), look.winPercent()), listed, clocks);
        return loss == null
                ? look.judged(null, null, null, outcome)
                : look.judged(WinPercent.judgement(loss), WinPercent.accuracy(loss), loss, outcome);
    }
}
