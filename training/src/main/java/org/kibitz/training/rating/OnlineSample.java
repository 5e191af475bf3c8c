package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.corpus.CorpusGame;

/** Weighs online games so that each speed has the ratings of the random sample, whoever's exports fill the files. */
final class OnlineSample {
    private static final int BAND = 100;
    private static final double GAMES_AT_FULL_WEIGHT = 10;
    private static final double HEAVIEST = 5;

    /** A rare speed's figures lean on those of all games, as if it had this many more. */
    private static final int PRIOR_GAMES = 20;

    private record Cell(Tempo tempo, int band) {
        static Cell of(CorpusGame game) {
            return new Cell(game.tempo(), (int) (game.meanRating() / BAND));
        }
    }

    private final Map<Integer, Integer> gamesOfPlayer = new HashMap<>();
    private final Map<Cell, Double> weightOfCell = new HashMap<>();

    /** @param random games drawn at random from all of the site's */
    OnlineSample(List<CorpusGame> games, List<CorpusGame> random) {
        games.forEach(game -> List.of(game.white(), game.black())
                .forEach(player -> gamesOfPlayer.merge(player.id(), 1, Integer::sum)));
        gamesOfPlayer.put(0, 1);
        Map<Cell, Double> inCell =
                games.stream().collect(Collectors.groupingBy(Cell::of, Collectors.summingDouble(this::novelty)));
        double total = games.stream().mapToDouble(this::novelty).sum();
        double overallMean = Stats.mean(random, CorpusGame::meanRating);
        double variance = Stats.mean(random, game -> Math.pow(game.meanRating() - overallMean, 2)) + BAND * BAND;
        inCell.forEach((cell, present) -> {
            List<CorpusGame> alike =
                    random.stream().filter(game -> game.tempo() == cell.tempo).toList();
            double count = (double) alike.size() + PRIOR_GAMES;
            double mean =
                    (alike.stream().mapToDouble(CorpusGame::meanRating).sum() + PRIOR_GAMES * overallMean) / count;
            double deviation = Math.sqrt((alike.stream()
                                    .mapToDouble(game -> Math.pow(game.meanRating() - mean, 2))
                                    .sum()
                            + PRIOR_GAMES * variance)
                    / count);
            double z = ((cell.band + 0.5) * BAND - mean) / deviation;
            double wanted =
                    total * count / random.size() * BAND * Math.exp(-z * z / 2) / (deviation * Math.sqrt(2 * Math.PI));
            weightOfCell.put(cell, Math.min(HEAVIEST, wanted / present));
        });
    }

    /** About 1 on average. */
    double weight(CorpusGame game) {
        return novelty(game) * weightOfCell.getOrDefault(Cell.of(game), 0.0);
    }

    /** Each game as often as its weight says, with {@code copies} for a weight of 1. Light games may drop out. */
    List<CorpusGame> resampled(List<CorpusGame> games, double copies) {
        List<CorpusGame> drawn = new ArrayList<>();
        for (CorpusGame game : games) {
            for (double left = copies * weight(game) - lot(game.key()); left > 0; left--) {
                drawn.add(game);
            }
        }
        return drawn;
    }

    /** From 0 to below 1, fixed by a hash. */
    static double lot(long hash) {
        return ((hash >> 8) & 0xFFFF) / 65_536.0;
    }

    /** One of an account's many games repeats its habits, and counts for less. */
    private double novelty(CorpusGame game) {
        int most = Math.max(
                gamesOfPlayer.getOrDefault(game.white().id(), 1),
                gamesOfPlayer.getOrDefault(game.black().id(), 1));
        return Math.min(1, Math.sqrt(GAMES_AT_FULL_WEIGHT / most));
    }
}
