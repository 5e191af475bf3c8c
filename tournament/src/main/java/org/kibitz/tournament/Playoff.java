package org.kibitz.tournament;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Orders the players of a play-off. */
final class Playoff {
    private Playoff() {}

    /**
     * A value for each player, where more is better and 0 is for those who took no part. If all have met, their points
     * decide. Otherwise it is a knock-out: who stayed longest, and then the points against the last opponent.
     */
    static double[] values(List<Pairing> games, int players) {
        double[] values = new double[players];
        Map<Integer, Map<Integer, Double>> pointsAgainst = new HashMap<>();
        Map<Integer, Integer> lastGame = new HashMap<>();
        List<Pairing> ordered =
                games.stream().sorted(Comparator.comparingInt(Pairing::round)).toList();
        for (int i = 0; i < ordered.size(); i++) {
            Pairing game = ordered.get(i);
            for (int player : new int[] {game.white(), game.black()}) {
                pointsAgainst
                        .computeIfAbsent(player, any -> new HashMap<>())
                        .merge(game.opponentOf(player), game.scoreOf(player), Double::sum);
                lastGame.put(player, i);
            }
        }
        boolean allMet = pointsAgainst.values().stream().allMatch(met -> met.size() == pointsAgainst.size() - 1);
        pointsAgainst.forEach((player, points) -> {
            int last = lastGame.getOrDefault(player, 0);
            values[player] = 1
                    + (allMet
                            ? points.values().stream()
                                    .mapToDouble(Double::doubleValue)
                                    .sum()
                            : last * (games.size() + 1.0)
                                    + points.getOrDefault(ordered.get(last).opponentOf(player), 0.0));
        });
        return values;
    }
}
