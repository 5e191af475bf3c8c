package org.kibitz.training.boost;

import java.util.List;
import org.kibitz.models.trees.inputs.Tempo;

/** Who plays at each speed, as the games that were sampled at random show it. */
public final class Population {
    /** A rare speed's figures lean on those of all games, as if it had this many more. */
    private static final int PRIOR_GAMES = 20;

    private static final double NARROWEST_DEVIATION = 100;

    private final double[] shares = new double[Tempo.values().length];
    private final double[] means = new double[shares.length];
    private final double[] deviations = new double[shares.length];
    private final double mean;

    /** @param games with ratings; all of them stand in if none was sampled at random */
    public Population(List<Game> games) {
        List<Game> sample = games.stream().anyMatch(Game::random)
                ? games.stream().filter(Game::random).toList()
                : games;
        mean = sample.stream().mapToDouble(Game::meanRating).average().orElseThrow();
        double variance = squares(sample, mean) / sample.size();
        for (Tempo tempo : Tempo.values()) {
            List<Game> own =
                    sample.stream().filter(game -> game.tempo() == tempo).toList();
            int at = tempo.ordinal();
            double count = (double) own.size() + PRIOR_GAMES;
            shares[at] = count / (sample.size() + PRIOR_GAMES * shares.length);
            means[at] = (own.stream().mapToDouble(Game::meanRating).sum() + PRIOR_GAMES * mean) / count;
            deviations[at] = Math.max(
                    NARROWEST_DEVIATION, Math.sqrt((squares(own, means[at]) + PRIOR_GAMES * variance) / count));
        }
    }

    public double mean() {
        return mean;
    }

    double mean(Tempo tempo) {
        return means[tempo.ordinal()];
    }

    double share(Tempo tempo) {
        return shares[tempo.ordinal()];
    }

    /** Of a normal distribution, per rating point. */
    double density(Tempo tempo, double rating) {
        double deviation = deviations[tempo.ordinal()];
        double z = (rating - mean(tempo)) / deviation;
        return StrictMath.exp(-z * z / 2) / (deviation * Math.sqrt(2 * Math.PI));
    }

    private static double squares(List<Game> games, double centre) {
        return games.stream()
                .mapToDouble(game -> game.meanRating() - centre)
                .map(distance -> distance * distance)
                .sum();
    }
}
