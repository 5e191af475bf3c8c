package org.kibitz.training.positional;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.kibitz.training.Table;

/**
 * How often a guess names the winner, in percent.
 *
 * @param margin half the 95% interval, with games as the unit, since the positions of one share their winner
 */
public record Hits(double percent, double margin) {
    public static Hits of(List<Level> levels, Predicate<Level> whiteWins) {
        Map<Integer, int[]> games = new HashMap<>();
        int right = 0;
        for (Level level : levels) {
            int hit = whiteWins.test(level) == level.whiteWon() ? 1 : 0;
            int[] game = games.computeIfAbsent(level.game(), key -> new int[2]);
            game[0] += hit;
            game[1]++;
            right += hit;
        }
        double share = (double) right / levels.size();
        double squares = games.values().stream()
                .mapToDouble(game -> Math.pow(game[0] - share * game[1], 2))
                .sum();
        return new Hits(100 * share, 196 * Math.sqrt(squares) / levels.size());
    }

    public String cell() {
        return Double.isNaN(percent) ? "" : Table.number(percent, 1);
    }

    public String withMargin() {
        return Double.isNaN(percent) ? "" : cell() + " ± " + Table.number(margin, 1);
    }
}
