package org.kibitz.rating;

import org.kibitz.models.trees.Row;

/** What is averaged over a player's moves. */
enum Tally {
    SCORE,
    OPENING_SCORE,
    LATER_SCORE,
    THINK,
    OPENING_THINK,
    INSTANT,
    LONG_THINK,
    LOSS,
    ENGINE_MATCH,
    HANGING,
    IN_BOOK,
    BOOK_RATING,
    POPULAR_WITH;

    private static final int OPENING_PLIES = 16;

    /** What one move adds; NaN if it says nothing of this. */
    double of(Row<MoveInput> row, double score) {
        boolean opening = row.get(MoveInput.PLY) <= OPENING_PLIES;
        double share = row.get(MoveInput.SPENT_SHARE);
        return switch (this) {
            case SCORE -> score;
            case OPENING_SCORE -> only(opening, score);
            case LATER_SCORE -> only(!opening, score);
            case THINK -> Math.sqrt(share);
            case OPENING_THINK -> only(opening, Math.sqrt(share));
            case INSTANT -> 1 - above(row.get(MoveInput.SPENT), 0.5);
            case LONG_THINK -> above(share, 2);
            case LOSS -> Math.sqrt(row.get(MoveInput.LOSS));
            case ENGINE_MATCH -> 1 - above(row.get(MoveInput.ENGINE_RANK), 1);
            case HANGING -> above(row.get(MoveInput.THREAT_LEFT), 1);
            case IN_BOOK -> only(opening, StrictMath.log1p(row.get(MoveInput.BOOK_COUNT)));
            case BOOK_RATING -> row.get(MoveInput.BOOK_RATING);
            case POPULAR_WITH -> row.get(MoveInput.POPULAR_WITH);
        };
    }

    private static double only(boolean counts, double value) {
        return counts ? value : Double.NaN;
    }

    private static double above(double value, double limit) {
        return only(!Double.isNaN(value), value > limit ? 1 : 0);
    }
}
