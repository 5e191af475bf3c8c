package org.kibitz.tournament;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The points for a game, or for a match between teams.
 *
 * @param armageddon the extra points for winning the Armageddon game that follows a draw; 0 if none is played
 * @param roundWeights the factor for each round whose points count more or less than once
 */
public record Scoring(double win, double draw, double loss, double armageddon, Map<Integer, Double> roundWeights) {
    public static final Scoring STANDARD = new Scoring(1, 0.5, 0, 0, Map.of());
    public static final Scoring MATCH_POINTS = new Scoring(2, 1, 0, 0, Map.of());
    public static final Scoring NORWAY_CHESS = new Scoring(3, 1, 0, 0.5, Map.of());

    private static final int MAX = 100;

    public Scoring {
        if (!(0 <= loss && loss <= draw && draw <= win && loss < win && win <= MAX)) {
            throw new IllegalArgumentException(
                    "the points for a win, a draw and a loss must fall in that order, between " + MAX + " and 0");
        }
        if (!(0 <= armageddon && draw + armageddon <= win)) {
            throw new IllegalArgumentException(
                    "the points for Armageddon must be from 0 to the difference between a win and a draw");
        }
        roundWeights = roundWeights == null ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(roundWeights));
        if (roundWeights.values().stream().anyMatch(weight -> weight == null || !(weight > 0 && weight <= MAX))) {
            throw new IllegalArgumentException("a round's weight must be above 0 and at most " + MAX);
        }
    }

    double weight(int round) {
        return roundWeights.isEmpty() ? 1 : roundWeights.getOrDefault(round, 1.0);
    }

    /** @param score 1, 0.5 or 0 */
    double points(double score, int round) {
        return weight(round) * (score == 1 ? win : score == 0 ? loss : draw);
    }

    double bonus(int round) {
        return weight(round) * armageddon;
    }
}
