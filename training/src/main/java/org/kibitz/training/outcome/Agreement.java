package org.kibitz.training.outcome;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.training.Table;

/** How one way of calling blunders compares with the judgements from Lichess's deep scores. */
final class Agreement {
    private double called;
    private double agreed;
    private double nearly;
    private double blunders;

    static Table table() {
        return new Table(
                "Called by",
                "Blunders",
                "Also Lichess's",
                "A mistake or worse for Lichess",
                "Share of Lichess's found");
    }

    /** @param weight the moves that this one stands for */
    void add(boolean calls, @Nullable Judgement reference, double weight) {
        boolean blunder = reference == Judgement.BLUNDER;
        blunders += blunder ? weight : 0;
        if (calls) {
            called += weight;
            agreed += blunder ? weight : 0;
            nearly += blunder || reference == Judgement.MISTAKE ? weight : 0;
        }
    }

    double referenceBlunders() {
        return blunders;
    }

    String[] row(String name) {
        return new String[] {
            name, Table.number(called, 0), share(agreed, called), share(nearly, called), share(agreed, blunders)
        };
    }

    private static String share(double part, double whole) {
        return whole == 0 ? "-" : Table.number(100 * part / whole, 1) + "%";
    }
}
