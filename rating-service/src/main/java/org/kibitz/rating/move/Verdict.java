package org.kibitz.rating.move;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.EngineView;

/**
 * The engine's view of one move, in win percent.
 *
 * @param best whether it was the engine's first choice
 * @param open whether the game was still in the balance before it
 * @param clear whether one move, other than a recapture, was far better than the rest
 */
public record Verdict(double loss, @Nullable Double accuracy, boolean best, boolean open, boolean clear) {
    private static final double BALANCE = 30;
    private static final double CLEAR_GAP = 6;

    /** Null unless the quick search judged the move. */
    static @Nullable Verdict of(
            @Nullable Eval eval, @Nullable EngineView now, @Nullable EngineView before, Row<MoveInput> row) {
        if (eval == null || now == null || now.loss() == null) {
            return null;
        }
        boolean open = before == null || Math.abs(before.winPercent() - 50) < BALANCE;
        boolean clear = before != null
                && before.gap() != null
                && before.gap() > CLEAR_GAP
                && row.get(MoveInput.OTHER_LAST_CAPTURED) == 0;
        return new Verdict(now.loss(), eval.accuracy(), requireNonNullElse(now.playedRank(), 0) == 1, open, clear);
    }
}
