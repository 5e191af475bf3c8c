package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;

/** The values of the tie-breaks that do not depend on who is tied. Unfinished games count for nothing. */
final class TieBreaks {
    /** A round's share in a sum over opponents. */
    private record Contribution(double opponentScore, double value, boolean voluntary) {}

    private final Crosstable table;
    private final boolean predetermined;
    private final IntFunction<@Nullable Integer> ratings;
    private final double[] adjusted;

    TieBreaks(Crosstable table, boolean predetermined, IntFunction<@Nullable Integer> ratings) {
        this.table = table;
        this.predetermined = predetermined;
        this.ratings = ratings;
        adjusted = new double[table.size()];
        Arrays.setAll(adjusted, this::adjustedScore);
    }

    /** Null for the direct encounter, and for a mean of no ratings. */
    @Nullable
    Double value(TieBreak tieBreak, int participant) {
        return switch (tieBreak) {
            case BUCHHOLZ -> sum(participant, cell -> 1, 0, 0);
            case BUCHHOLZ_CUT_1 -> sum(participant, cell -> 1, 1, 0);
            case BUCHHOLZ_CUT_2 -> sum(participant, cell -> 1, 2, 0);
            case BUCHHOLZ_MEDIAN -> sum(participant, cell -> 1, 1, 1);
            case SONNEBORN_BERGER -> sum(participant, Cell::points, 0, 0);
            case OLYMPIAD_SONNEBORN_BERGER -> sum(participant, Cell::gamePoints, 1, 0);
            case WINS -> table.sum(participant, cell -> cell.score() == 1 ? 1 : 0);
            case GAME_POINTS -> table.sum(participant, Cell::gamePoints);
            case KOYA ->
                table.sum(participant, cell -> cell.isPaired() && hasHalf(cell.opponent()) ? cell.points() : 0);
            case OPPONENT_RATING -> opponentRating(participant, 0);
            case OPPONENT_RATING_CUT_1 -> opponentRating(participant, 1);
            case DIRECT_ENCOUNTER -> null;
        };
    }

    /** Article 10: tie-breaks by rating are dropped if anyone is unrated. */
    boolean isDropped(TieBreak tieBreak) {
        return (tieBreak == TieBreak.OPPONENT_RATING || tieBreak == TieBreak.OPPONENT_RATING_CUT_1)
                && IntStream.range(0, table.size()).anyMatch(player -> ratings.apply(player) == null);
    }

    /** Article 16.3: to opponents, requested byes count as draws if only voluntary unplayed rounds follow them. */
    private double adjustedScore(int participant) {
        double score = table.points(participant);
        List<Cell> row = table.row(participant);
        for (int i = row.size() - 1; !predetermined && i >= 0 && row.get(i).isVoluntary(); i--) {
            Cell cell = row.get(i);
            score += cell.isRequestedBye() ? table.scoring.points(0.5, cell.round()) - cell.points() : 0;
        }
        return score;
    }

    /** Sums each opponent's score times a factor, without the least and most significant values (article 14). */
    private double sum(int participant, ToDoubleFunction<Cell> factor, int cutLow, int cutHigh) {
        List<Contribution> parts = new ArrayList<>();
        for (Cell cell : table.row(participant)) {
            if (cell.kind() != Kind.PENDING && (cell.isPaired() || !predetermined)) {
                double score = opponentScore(participant, cell);
                parts.add(new Contribution(
                        score, score * factor.applyAsDouble(cell), !predetermined && cell.isVoluntary()));
            }
        }
        parts.sort(Comparator.comparingDouble(Contribution::opponentScore).thenComparingDouble(Contribution::value));
        for (int i = 0; i < cutLow && !parts.isEmpty(); i++) {
            // Article 16.5: the lowest voluntary unplayed round goes instead, unless it is worth less.
            Contribution least = parts.get(0);
            parts.remove(parts.stream()
                    .filter(Contribution::voluntary)
                    .min(Comparator.comparingDouble(Contribution::value))
                    .filter(voluntary -> voluntary.value() >= least.value())
                    .orElse(least));
        }
        return Numbers.points(parts.stream()
                .limit(Math.max(0, parts.size() - cutHigh))
                .mapToDouble(Contribution::value)
                .sum());
    }

    /** Article 16.4: an unplayed round is a game against a dummy, who has the participant's own score up to a cap. */
    private double opponentScore(int participant, Cell cell) {
        if (predetermined || cell.kind() == Kind.PLAYED) {
            return adjusted[cell.opponent()];
        }
        double cap = cell.isPaired() ? adjusted[cell.opponent()] : pointsIfAll(participant, 0.5);
        return Math.min(table.points(participant), cap);
    }

    private boolean hasHalf(int participant) {
        return 2 * table.points(participant) >= pointsIfAll(participant, 1);
    }

    /** The points for this score in every round so far. */
    private double pointsIfAll(int participant, double score) {
        return table.sum(
                participant,
                cell -> cell.kind() == Kind.PENDING || (predetermined && !cell.isPaired())
                        ? 0
                        : table.scoring.points(score, cell.round()));
    }

    private @Nullable Double opponentRating(int participant, int cut) {
        double[] met = table.row(participant).stream()
                .filter(cell -> cell.kind() == Kind.PLAYED)
                .map(cell -> ratings.apply(cell.opponent()))
                .filter(Objects::nonNull)
                .mapToDouble(Integer::doubleValue)
                .sorted()
                .skip(cut)
                .toArray();
        return met.length == 0 ? null : Numbers.round(Arrays.stream(met).sum() / met.length, 0);
    }
}
