package org.kibitz.events;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Judgement;

/**
 * How well each side has played, by the {@link BestKnown} verdict on each move.
 *
 * @param white from 0 to 100; null until one of White's moves has been judged
 */
public record GameAccuracy(@Nullable Double white, @Nullable Double black, Marks marks) {
    /** A move counts in the harmonic mean as at least this accurate, since one near 0 would decide it alone. */
    private static final double LEAST_ACCURACY = 10;

    public record Marks(Counts white, Counts black) {}

    public record Counts(int inaccuracies, int mistakes, int blunders) {}

    public static GameAccuracy of(List<PlyRecord> line) {
        Totals totals = Totals.NONE;
        for (PlyRecord record : line) {
            totals = totals.plus(record);
        }
        return totals.accuracy();
    }

    /** A move's term in the harmonic mean. */
    public static double inverse(double accuracy) {
        return 100 / Math.max(LEAST_ACCURACY, accuracy);
    }

    /**
     * Half-way between the mean and the harmonic mean of moves' accuracies, so that one blunder still shows among many
     * good moves. It has one decimal, and is null for no moves.
     *
     * @param inverseSum the sum of each move's {@link #inverse}
     */
    public static @Nullable Double mean(double count, double sum, double inverseSum) {
        return count == 0 ? null : Math.round(5 * (sum / count + 100 * count / inverseSum)) / 10.0;
    }

    /** Running sums, for a holder that replaces a move's verdict or takes a move back without reading the whole line. */
    public record Totals(Sums white, Sums black) {
        public static final Totals NONE = new Totals(Sums.NONE, Sums.NONE);

        public Totals plus(PlyRecord move) {
            return add(move, 1);
        }

        /** Undoes {@link #plus} of the same record exactly. */
        public Totals minus(PlyRecord move) {
            return add(move, -1);
        }

        public Totals plus(Side side, @Nullable Judgement judgement, @Nullable Double accuracy) {
            return add(side, judgement, accuracy, 1);
        }

        public GameAccuracy accuracy() {
            return new GameAccuracy(white.mean(), black.mean(), new Marks(white.marks(), black.marks()));
        }

        private Totals add(PlyRecord move, int sign) {
            BestKnown known = BestKnown.of(move);
            return known == null ? this : add(move.color(), known.judgement(), known.accuracy(), sign);
        }

        private Totals add(Side side, @Nullable Judgement judgement, @Nullable Double accuracy, int sign) {
            return side == Side.WHITE
                    ? new Totals(white.add(judgement, accuracy, sign), black)
                    : new Totals(white, black.add(judgement, accuracy, sign));
        }
    }

    /** One side's sums. Those of accuracies are in thousandths, which add up exactly in any order. */
    public record Sums(int judged, long accuracy, long inverseAccuracy, Counts marks) {
        static final Sums NONE = new Sums(0, 0, 0, new Counts(0, 0, 0));

        private Sums add(@Nullable Judgement judgement, @Nullable Double ofMove, int sign) {
            Counts counts = new Counts(
                    marks.inaccuracies() + (judgement == Judgement.INACCURACY ? sign : 0),
                    marks.mistakes() + (judgement == Judgement.MISTAKE ? sign : 0),
                    marks.blunders() + (judgement == Judgement.BLUNDER ? sign : 0));
            if (ofMove == null) {
                return new Sums(judged, accuracy, inverseAccuracy, counts);
            }
            return new Sums(
                    judged + sign,
                    accuracy + sign * Math.round(1000 * ofMove),
                    inverseAccuracy + sign * Math.round(1000 * inverse(ofMove)),
                    counts);
        }

        private @Nullable Double mean() {
            return GameAccuracy.mean(judged, accuracy / 1000.0, inverseAccuracy / 1000.0);
        }
    }
}
