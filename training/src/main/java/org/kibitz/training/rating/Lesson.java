package org.kibitz.training.rating;

import java.util.List;
import org.kibitz.events.Side;
import org.kibitz.models.trees.Row;
import org.kibitz.rating.MoveInput;
import org.kibitz.rating.MoveRows;
import org.kibitz.training.boost.Books;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Weighted;

/**
 * One game's moves as the model sees them, and the ratings that it should find.
 *
 * @param first the rating of the player who moved first
 * @param half 0 or 1: which move forest learns from it
 * @param heldOut whether it is kept from the game forest, to calibrate the interval
 */
record Lesson(List<Row<MoveInput>> rows, int first, int second, double weight, int half, boolean heldOut) {
    static Lesson of(Weighted game, Line line, Books books) {
        Side first = line.moves().get(0).color();
        return new Lesson(
                new MoveRows(books.without(game.fold())).of(line.moves()),
                game.game().rating(first),
                game.game().rating(first.opposite()),
                game.weight(),
                half(game),
                heldOut(game));
    }

    static int half(Weighted game) {
        return game.fold() % 2;
    }

    static boolean heldOut(Weighted game) {
        return game.game().random()
                && game.game().pgn().moves().get(0).clockMs() != null
                && game.game().lot(1) < 0.5;
    }

    double meanRating() {
        return (first + second) / 2.0;
    }
}
