package org.kibitz.rating.move;

import org.kibitz.models.trees.Row;

/** One player's think times so far, as logarithms: the last, their moving average, and that of their changes. */
public record PaceHistory(int moves, float last, float usual, float change) {
    public static final PaceHistory NONE = new PaceHistory(0, 0, 0, 0);

    /** The averages follow about this many moves. */
    private static final int MEMORY = 8;

    public PaceHistory after(MoveTime think) {
        float spent = (float) StrictMath.log1p(think.spent());
        float share = 1f / Math.min(moves + 1, MEMORY);
        float apart = moves == 0 ? 0.5f : Math.abs(spent - last);
        return new PaceHistory(moves + 1, spent, usual + share * (spent - usual), change + share * (apart - change));
    }

    /** The {@link PaceInput}s of this player's next move. */
    public float[] inputs(MoveTime think) {
        PaceHistory next = after(think);
        double game = StrictMath.log(think.gameSeconds() / 300);
        double overLast = moves == 0 ? 0 : next.last - last;
        Row<PaceInput> row = new Row<>(PaceInput.class);
        row.set(PaceInput.GAME_SECONDS, Math.max(-3, Math.min(2.5, game)));
        row.set(PaceInput.INCREMENT_SHARE, 80 * think.increment() / think.gameSeconds());
        row.set(PaceInput.CLOCK, Math.min(2.5, StrictMath.log1p(think.clock()) / 1.5 - 3));
        row.set(PaceInput.CLOCK_SHARE, 3 * think.clockShare() - 2);
        row.set(PaceInput.SPENT, Math.min(4, next.last - 1.3));
        row.set(PaceInput.INSTANT, think.spent() == 0 ? 1.5 : 0);
        row.set(PaceInput.SPENT_SHARE, Math.max(-4, Math.min(4, next.last - game - 1.3)));
        row.set(PaceInput.SPENT_OF_CLOCK, 4 * Math.sqrt(think.spent() / (think.clock() + think.spent() + 1)) - 0.5);
        row.set(PaceInput.OVER_LAST, overLast);
        row.set(PaceInput.APART_FROM_LAST, 2 * Math.abs(overLast) - 1);
        row.set(PaceInput.OVER_USUAL, 1.5 * (next.last - next.usual));
        row.set(PaceInput.USUAL_CHANGE, 4 * next.change - 2);
        return row.values();
    }
}
