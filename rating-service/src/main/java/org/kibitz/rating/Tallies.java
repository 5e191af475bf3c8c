package org.kibitz.rating;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameAccuracy;
import org.kibitz.rating.move.Clues;
import org.kibitz.rating.move.Jury;
import org.kibitz.rating.move.Verdict;

/** One player's sum for each {@link Tally}, in thousandths, which are small to store and add up exactly. */
public record Tallies(
        @SuppressWarnings("ArrayRecordComponent") int[] sums) {
    static final Tallies NONE = new Tallies(new int[Tally.values().length]);

    private static final double BLUNDER = 15;
    private static final double GREATEST_LOSS = 30;
    private static final int FEWEST_THINKS = 10;

    Tallies after(Clues move, Jury.Score score) {
        Tallies next = new Tallies(sums.clone());
        next.add(Tally.MOVES, 1);
        next.add(Tally.TIMED, move.timed() ? 1 : 0);
        next.add(Tally.value(move.phase()), score.value());
        next.add(Tally.weight(move.phase()), score.weight());
        next.add(Tally.FIDE_VALUE, score.fideValue());
        next.add(Tally.FIDE_WEIGHT, score.fideWeight());
        Verdict verdict = move.verdict();
        if (verdict != null) {
            next.add(verdict);
        }
        if (!Float.isNaN(move.think())) {
            next.addThink(move.think(), move.difficulty());
        }
        return next;
    }

    double sum(Tally tally) {
        return sums[tally.ordinal()] / 1000.0;
    }

    double value() {
        return sum(Tally.OPENING_VALUE) + sum(Tally.MIDDLEGAME_VALUE) + sum(Tally.ENDGAME_VALUE);
    }

    double weight() {
        return sum(Tally.OPENING_WEIGHT) + sum(Tally.MIDDLEGAME_WEIGHT) + sum(Tally.ENDGAME_WEIGHT);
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

    private void add(Verdict verdict) {
        double loss = Math.sqrt(Math.min(verdict.loss(), GREATEST_LOSS));
        add(Tally.JUDGED, 1);
        add(Tally.LOSS, loss);
        add(Tally.BLUNDERS, verdict.loss() >= BLUNDER ? 1 : 0);
        add(Tally.BEST, verdict.best() ? 1 : 0);
        add(Tally.OPEN, verdict.open() ? 1 : 0);
        add(Tally.OPEN_LOSS, verdict.open() ? loss : 0);
        add(Tally.CLEAR, verdict.clear() ? 1 : 0);
        add(Tally.CLEAR_FOUND, verdict.clear() && verdict.best() ? 1 : 0);
        Double accuracy = verdict.accuracy();
        if (accuracy != null) {
            add(Tally.ACCURACIES, 1);
            add(Tally.ACCURACY, accuracy);
            add(Tally.INVERSE_ACCURACY, GameAccuracy.inverse(accuracy));
        }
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
