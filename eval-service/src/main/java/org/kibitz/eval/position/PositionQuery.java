package org.kibitz.eval.position;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.ListedRatings;

/**
 * A position to evaluate, and who plays it. The parts have the names that they have in a ply record.
 *
 * @param deepNodes null for no deep analysis
 */
public record PositionQuery(
        String fen,
        @Nullable Long deepNodes,
        @Nullable ListedRatings listed,
        @Nullable Clocks clocks) {
    private static final int MAX_RATING = 4000;

    public PositionQuery {
        if (fen == null || fen.isBlank()) {
            throw new IllegalArgumentException("fen is missing");
        }
        check(listed, clocks);
    }

    /** @throws IllegalArgumentException for a rating or a time that cannot be */
    public static void check(@Nullable ListedRatings listed, @Nullable Clocks clocks) {
        if (listed != null) {
            checkRating(listed.whiteRating(), "White's");
            checkRating(listed.blackRating(), "Black's");
        }
        if (clocks != null) {
            checkTime(clocks.whiteMs(), "White's clock");
            checkTime(clocks.blackMs(), "Black's clock");
            checkTime(clocks.baseMs(), "the base time");
            checkTime(clocks.incrementMs(), "the increment");
        }
    }

    private static void checkRating(@Nullable Integer rating, String whose) {
        if (rating != null && (rating < 1 || rating > MAX_RATING)) {
            throw new IllegalArgumentException(whose + " rating must be from 1 to " + MAX_RATING + ", not " + rating);
        }
    }

    private static void checkTime(@Nullable Long ms, String what) {
        if (ms != null && ms < 0) {
            throw new IllegalArgumentException(what + " cannot be negative");
        }
    }
}
