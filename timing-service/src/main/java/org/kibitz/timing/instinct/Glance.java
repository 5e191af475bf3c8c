package org.kibitz.timing.instinct;

import java.util.List;
import java.util.function.Predicate;
import org.kibitz.chess.Move;

/** The chance that a person plays each legal move of a position. */
public final class Glance {
    private final List<Move> moves;
    private final double[] chances;
    private final double logTotal;
    private final double entropy;
    private final int favourite;

    /** @param appeals the logarithms of the chances, but for a constant */
    public Glance(List<Move> moves, double[] appeals) {
        this.moves = moves;
        int best = 0;
        for (int i = 1; i < appeals.length; i++) {
            best = appeals[i] > appeals[best] ? i : best;
        }
        favourite = best;
        chances = new double[appeals.length];
        double total = 0;
        for (int i = 0; i < appeals.length; i++) {
            chances[i] = StrictMath.exp(appeals[i] - appeals[best]);
            total += chances[i];
        }
        logTotal = appeals[best] + StrictMath.log(total);
        double surprise = 0;
        for (int i = 0; i < appeals.length; i++) {
            chances[i] /= total;
            surprise += chances[i] * (logTotal - appeals[i]);
        }
        entropy = surprise;
    }

    public Move favourite() {
        return moves.get(favourite);
    }

    public double favouriteChance() {
        return chances[favourite];
    }

    /** The chance of the move at this place in the list. */
    public double chance(int index) {
        return chances[index];
    }

    /** The chance that the move played is one of these. */
    public double chance(Predicate<Move> wanted) {
        double sum = 0;
        for (int i = 0; i < chances.length; i++) {
            sum += wanted.test(moves.get(i)) ? chances[i] : 0;
        }
        return sum;
    }

    /** The chance of the second likeliest move; 0 if there is none. */
    public double runnerUpChance() {
        double most = 0;
        for (int i = 0; i < chances.length; i++) {
            most = i == favourite ? most : Math.max(most, chances[i]);
        }
        return most;
    }

    /** In nats: 0 for a forced move. */
    public double entropy() {
        return entropy;
    }

    public double logTotal() {
        return logTotal;
    }
}
