package org.kibitz.training.outcome;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.training.Table;

/** How Kibitz's judgements compare with those from Lichess's deep scores. */
final class Agreement {
    private double called;
    private double calledAndGrave;
    private double found;
    private double blunders;
    private double marks;
    private double falseMarks;

    /** @param weight the moves that this one stands for */
    void add(@Nullable Judgement own, @Nullable Judgement reference, double weight) {
        boolean blunder = reference == Judgement.BLUNDER;
        blunders += blunder ? weight : 0;
        if (own != null) {
            marks += weight;
            falseMarks += reference == null ? weight : 0;
        }
        if (own == Judgement.BLUNDER) {
            called += weight;
            found += blunder ? weight : 0;
            calledAndGrave += blunder || reference == Judgement.MISTAKE ? weight : 0;
        }
    }

    /** The called blunders that are a mistake or worse. */
    String precision() {
        return share(calledAndGrave, called, 0);
    }

    /** The real blunders that were called so. */
    String recall() {
        return share(found, blunders, 0);
    }

    /** The marks of any kind on a move that is not even an inaccuracy. */
    String falseMarks() {
        return share(falseMarks, marks, 0);
    }

    /** Such as {@code 75% (3 of 4)}. */
    static String share(double part, double whole, int decimals) {
        return whole == 0
                ? "-"
                : Table.number(100 * part / whole, decimals) + "% (" + Table.number(part, 0) + " of "
                        + Table.number(whole, 0) + ")";
    }
}
