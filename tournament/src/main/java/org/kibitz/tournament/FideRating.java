package org.kibitz.tournament;

import java.time.LocalDate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** FIDE's rating regulations (B.02) of March 2024, as amended in October 2025. */
public final class FideRating {
    /** Table 8.1.1: the rating difference for a score of 50%, 51% and so on. */
    private static final int[] DIFFERENCE = {
        0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184,
        193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501,
        538, 589, 677, 800
    };

    /** Table 8.1.2: the greatest rating difference with an expected score of 50%, 51% and so on. */
    private static final int[] GREATEST_DIFFERENCE = {
        3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162, 170, 179, 188,
        197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517,
        559, 619, 735
    };

    private static final int MAX_DIFFERENCE = 400;
    private static final int UNCAPPED_RATING = 2650;
    private static final LocalDate UNCAPPED_SINCE = LocalDate.of(2025, 10, 1);
    private static final int MAX_K_TIMES_GAMES = 700;

    private FideRating() {}

    /**
     * From 0 to 1. A difference counts as at most 400, except for players of 2650 and over since October 2025.
     *
     * @param date null for today's rules
     */
    public static double expectedScore(int rating, int opponent, @Nullable LocalDate date) {
        boolean uncapped = rating >= UNCAPPED_RATING && (date == null || !date.isBefore(UNCAPPED_SINCE));
        int difference = Math.min(Math.abs(rating - opponent), uncapped ? Integer.MAX_VALUE : MAX_DIFFERENCE);
        int found = Arrays.binarySearch(GREATEST_DIFFERENCE, difference);
        int aboveHalf = found >= 0 ? found : -found - 1;
        return (50 + (rating >= opponent ? aboveHalf : -aboveHalf)) / 100.0;
    }

    /** The opponents' mean rating plus the difference for the share of the points. There must be a game. */
    public static int performance(long sumOfRatings, double score, int games) {
        int percent = (int) Math.round(100 * score / games);
        int difference = percent >= 50 ? DIFFERENCE[percent - 50] : -DIFFERENCE[50 - percent];
        return (int) Math.round((double) sumOfRatings / games) + difference;
    }

    /** As far as the rating tells. Juniors and newcomers have 40, and whoever has once reached 2400 keeps 10. */
    public static int assumedK(int rating) {
        return rating >= 2400 ? 10 : 20;
    }

    /** Article 8.3.3: K times the number of games is at most 700. */
    static int limitedK(int k, int games) {
        return Math.min(k, MAX_K_TIMES_GAMES / Math.max(1, games));
    }
}
