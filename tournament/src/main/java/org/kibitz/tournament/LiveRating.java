package org.kibitz.tournament;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;
import org.kibitz.tournament.Tournament.RatingStakes;

/** What a player's games against rated opponents come to. */
record LiveRating(
        @Nullable Integer performance,
        @Nullable Double change,
        @Nullable Double rating,
        @Nullable Integer k,
        @Nullable RatingStakes nextGame) {

    /**
     * @param givenK null to assume one
     * @param fide false for a site's own ratings, which FIDE's rules do not change
     */
    static LiveRating of(
            int player,
            List<Cell> row,
            Roster roster,
            @Nullable Integer givenK,
            boolean fide,
            @Nullable LocalDate start) {
        Integer rating = roster.player(player).rating();
        int games = 0;
        long opponents = 0;
        double score = 0;
        double expected = 0;
        Cell next = null;
        for (Cell cell : row) {
            Integer opponent = cell.isPaired() ? roster.player(cell.opponent()).rating() : null;
            if (opponent != null && cell.game() != null && cell.game().isRated()) {
                games++;
                opponents += opponent;
                score += cell.score();
                expected += rating == null ? 0 : FideRating.expectedScore(rating, opponent, start);
            }
            next = next == null && cell.kind() == Kind.PENDING ? cell : next;
        }
        Integer performance = games == 0 ? null : FideRating.performance(opponents, score, games);
        if (rating == null || !fide) {
            return new LiveRating(performance, null, null, null, null);
        }
        int k = FideRating.limitedK(givenK == null ? FideRating.assumedK(rating) : givenK, games);
        double change = Numbers.round(k * (score - expected), 2);
        Integer nextOpponent =
                next == null ? null : roster.player(next.opponent()).rating();
        RatingStakes stakes = next == null || nextOpponent == null
                ? null
                : stakes(next.round(), k, FideRating.expectedScore(rating, nextOpponent, start));
        return new LiveRating(performance, change, Numbers.round(rating + change, 2), k, stakes);
    }

    private static RatingStakes stakes(int round, int k, double expected) {
        return new RatingStakes(
                round,
                Numbers.round(k * (1 - expected), 2),
                Numbers.round(k * (0.5 - expected), 2),
                Numbers.round(-k * expected, 2));
    }
}
