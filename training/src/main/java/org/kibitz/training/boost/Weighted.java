package org.kibitz.training.boost;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * A training game and how much it counts.
 *
 * @param fold from 0 to {@link #FOLDS} - 1; a game goes with whichever of its players has more games
 * @param novelty 1, or less for one of an account's many games, which repeat its habits
 */
public record Weighted(Game game, int fold, double novelty, double weight) {
    public static final int FOLDS = 8;

    private static final double GAMES_AT_FULL_WEIGHT = 10;
    private static final double HEAVIEST = 4;
    private static final int BAND = 100;

    private record Cell(Tempo tempo, int band) {
        static Cell of(Game game) {
            return new Cell(game.tempo(), (int) (game.meanRating() / BAND));
        }
    }

    /** Games that count alike but for their novelty, in the order given. */
    public static List<Weighted> evenly(List<Game> games) {
        Map<String, Integer> counts = new HashMap<>();
        games.forEach(game -> game.players().forEach(name -> counts.merge(name, 1, Integer::sum)));
        return games.stream()
                .map(game -> {
                    String regular = game.players().stream()
                            .max(Comparator.comparing(name -> counts.getOrDefault(name, 1)))
                            .orElse(game.digest());
                    double novelty = Math.min(1, Math.sqrt(GAMES_AT_FULL_WEIGHT / counts.getOrDefault(regular, 1)));
                    return new Weighted(game, Math.floorMod(regular.hashCode(), FOLDS), novelty, novelty);
                })
                .toList();
    }

    /**
     * Weights that give each speed the population's spread of ratings, so that a model cannot learn how the files were
     * gathered. A speed's total goes only half-way to its true share, since the models are told the speed.
     */
    public static List<Weighted> to(Population population, List<Game> games) {
        List<Weighted> even = evenly(games);
        Map<Cell, Double> inCell = new HashMap<>();
        double[] inTempo = new double[Tempo.values().length];
        for (Weighted each : even) {
            inCell.merge(Cell.of(each.game), each.weight, Double::sum);
            inTempo[each.game.tempo().ordinal()] += each.weight;
        }
        double total = even.stream().mapToDouble(Weighted::weight).sum();
        return even.stream()
                .map(each -> {
                    Cell cell = Cell.of(each.game);
                    double wanted = Math.sqrt(inTempo[cell.tempo.ordinal()] * total * population.share(cell.tempo))
                            * population.density(cell.tempo, (cell.band + 0.5) * BAND)
                            * BAND;
                    return each.weighing(each.weight * Math.min(HEAVIEST, wanted / requireNonNull(inCell.get(cell))));
                })
                .toList();
    }

    public Weighted weighing(double newWeight) {
        return new Weighted(game, fold, novelty, newWeight);
    }

    /** Saves work without bias: a game lighter than this is dropped, or by a fitting chance raised to it. */
    public List<Weighted> thinnedTo(double lightest) {
        return game.lot(0) * lightest < weight ? List.of(weighing(Math.max(weight, lightest))) : List.of();
    }
}
