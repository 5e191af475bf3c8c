package org.kibitz.training.outcome;

import java.util.List;
import java.util.stream.IntStream;
import org.kibitz.training.boost.Game;

/**
 * Picks a few plies of a game. All its positions share one result, so a search teaches more when it is spent on another
 * game than on the next ply.
 */
final class Spread {
    private static final int DRAW = 7;

    private Spread() {}

    /** Up to {@code count} indexes of moves, evenly spaced from a start that is fixed for the game. */
    static List<Integer> over(Game game, int count) {
        int plies = game.pgn().moves().size();
        int taken = Math.min(count, plies);
        return IntStream.range(0, taken)
                .mapToObj(step -> (int) ((step + game.lot(DRAW)) * plies / taken))
                .toList();
    }
}
