package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.chess.clock.Venue;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.rating.move.Coder;
import org.kibitz.rating.move.Difficulty;
import org.kibitz.rating.move.MoveInput;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.rating.move.MoveRows;
import org.kibitz.rating.move.Recent;
import org.kibitz.rating.move.Seen;
import org.kibitz.training.boost.Books;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.boost.Weighted;

/** What is learnt from a sample of the games before any is coded: the inputs' ranges, and what makes people think. */
record Survey(Coder coder, Difficulty difficulty) {
    private static final int GAMES = 3_000;
    private static final int RANGES = 16;

    static Survey of(List<Weighted> games, Books books) {
        List<Row<MoveInput>> rows = new ArrayList<>();
        Ridge thinks = new Ridge(Difficulty.TERMS);
        for (Weighted game : games.subList(0, Math.min(GAMES, games.size()))) {
            List<Row<MoveInput>> own = new ArrayList<>();
            Recent recent = Recent.START;
            for (Seen seen : Replay.of(game.game().pgn(), Venue.LICHESS, Lesson.MOST_PLIES)) {
                Row<MoveInput> row = MoveRows.of(seen, recent, books.without(game.fold()));
                recent = recent.after(seen.played(), row);
                own.add(row);
            }
            rows.addAll(own);
            addThinks(own, thinks);
        }
        float[][] cuts =
                Stream.of(MoveInput.values()).map(input -> cuts(rows, input)).toArray(float[][]::new);
        List<Double> weights =
                Arrays.stream(thinks.solve(0.01)).map(Stats::rounded).boxed().toList();
        return new Survey(new Coder(cuts), new Difficulty(weights));
    }

    MoveReader reader(Book book) {
        return new MoveReader(book, coder, difficulty);
    }

    /** Each move is compared with earlier ones by the same player, which takes out that player's pace. */
    private static void addThinks(List<Row<MoveInput>> game, Ridge thinks) {
        for (int i = 2; i < game.size(); i++) {
            for (int earlier = i - 2; earlier >= 0; earlier -= 14) {
                double longer = Difficulty.think(game.get(i)) - Difficulty.think(game.get(earlier));
                if (!Double.isNaN(longer)) {
                    double[] now = Difficulty.terms(game.get(i));
                    double[] then = Difficulty.terms(game.get(earlier));
                    Arrays.setAll(now, term -> now[term] - then[term]);
                    thinks.add(now, longer, 1);
                }
            }
        }
    }

    /** Ranges of equal numbers of moves, and thinner ones at both ends, where the telling moves are. */
    private static float[] cuts(List<Row<MoveInput>> rows, MoveInput input) {
        double[] sorted = rows.stream()
                .mapToDouble(row -> row.get(input))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        double[] cuts = DoubleStream.concat(
                        IntStream.range(1, RANGES).mapToDouble(i -> (double) i / RANGES),
                        DoubleStream.of(0.005, 0.02, 0.96, 0.98, 0.995))
                .filter(share -> sorted.length > 0)
                .map(share -> sorted[(int) (share * sorted.length)])
                .filter(cut -> cut > sorted[0])
                .distinct()
                .sorted()
                .toArray();
        float[] narrowed = new float[cuts.length];
        for (int i = 0; i < cuts.length; i++) {
            narrowed[i] = (float) cuts[i];
        }
        return narrowed;
    }
}
