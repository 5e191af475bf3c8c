package org.kibitz.rating;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameAccuracy;
import org.kibitz.rating.move.Difficulty;
import org.kibitz.rating.move.MoveTime;

/** One player's sum for each {@link Tally}, in thousandths, which are small to store and add up exactly. */
public record Tallies(
        @SuppressWarnings("ArrayRecordComponent") int[] sums) {
    public static final Tallies NONE = new Tallies(new int[Tally.values().length]);

    private static final int FEWEST_THINKS = 10;

    /** A state from before the human-move model has other sums in front of these. */
    public Tallies {
        sums = Arrays.copyOfRange(sums, sums.length - Tally.values().length, sums.length);
    }

    /** After a move with this accuracy, if it has one. */
    Tallies after(@Nullable Double accuracy) {
        if (accuracy == null) {
            return this;
        }
        Tallies next = new Tallies(sums);
        next.add(Tally.ACCURACIES, 1);
        next.add(Tally.ACCURACY, accuracy);
        next.add(Tally.INVERSE_ACCURACY, GameAccuracy.inverse(accuracy));
        return next;
    }

    /** After a move that took this long, if that is known, in a position of this difficulty. */
    public Tallies after(int ply, @Nullable MoveTime think, double difficulty) {
        if (think == null || !Difficulty.shows(ply, think)) {
            return this;
        }
        Tallies next = new Tallies(sums);
        next.addThink(StrictMath.log1p(think.spent()), difficulty);
        return next;
    }

    private double sum(Tally tally) {
        return sums[tally.ordinal()] / 1000.0;
    }

    public @Nullable Double accuracy() {
        return GameAccuracy.mean(sum(Tally.ACCURACIES), sum(Tally.ACCURACY), sum(Tally.INVERSE_ACCURACY));
    }

    /** The correlation of think time with difficulty. Times that never vary follow nothing, so they give 0. */
    public @Nullable Double timeFit() {
        double count = sum(Tally.THINKS);
        if (count < FEWEST_THINKS) {
            return null;
        }
        double think = sum(Tally.THINK) / count;
        double difficulty = sum(Tally.DIFFICULTY) / count;
        double thinks = sum(Tally.THINK_SQUARED) / count - think * think;
        double difficulties = sum(Tally.DIFFICULTY_SQUARED) / count - difficulty * difficulty;
        if (thinks < 0.005 || difficulties < 0.005) {
            return difficulties < 0.005 ? null : Double.valueOf(0);
        }
        double fit = (sum(Tally.THINK_BY_DIFFICULTY) / count - think * difficulty) / Math.sqrt(thinks * difficulties);
        return Math.round(100 * Math.max(-1, Math.min(1, fit))) / 100.0;
    }

    private void addThink(double think, double difficulty) {
        add(Tally.THINKS, 1);
        add(Tally.THINK, think);
        add(Tally.THINK_SQUARED, think * think);
        add(Tally.DIFFICULTY, difficulty);
        add(Tally.DIFFICULTY_SQUARED, difficulty * difficulty);
        add(Tally.THINK_BY_DIFFICULTY, think * difficulty);
    }

    private void add(Tally tally, double amount) {
        sums[tally.ordinal()] += (int) Math.round(1000 * amount);
    }
}
