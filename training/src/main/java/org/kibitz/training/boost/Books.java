package org.kibitz.training.boost;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.models.trees.inputs.Book;

/** The book to ship, and for each fold a book made without it: a training game must not find itself in the book. */
public final class Books {
    private static final int FEWEST_GAMES = 3;

    /** An entry's rating offset is shrunk as if this many average games were in it too. */
    private static final double PRIOR_GAMES = 15;

    private final long[] keys;
    private final float[][] counts;
    private final float[][] weights;
    private final float[][] offsets;
    private final List<Book> withoutFold;

    /** Counts alone, with no rating offsets. */
    public static Books of(List<Weighted> games) {
        return new Books(games, game -> 0);
    }

    public static Books rated(List<Weighted> games, Population population) {
        return new Books(games, game -> game.meanRating() - population.mean(game.tempo()));
    }

    private Books(List<Weighted> games, ToDoubleFunction<Game> offsetOf) {
        List<long[]> keysByGame = games.stream().map(each -> keys(each.game())).toList();
        keys = frequent(keysByGame.stream().flatMapToLong(Arrays::stream).toArray());
        counts = new float[Weighted.FOLDS][keys.length];
        weights = new float[Weighted.FOLDS][keys.length];
        offsets = new float[Weighted.FOLDS][keys.length];
        for (int i = 0; i < games.size(); i++) {
            Weighted each = games.get(i);
            double offset = offsetOf.applyAsDouble(each.game());
            for (long key : keysByGame.get(i)) {
                int at = Arrays.binarySearch(keys, key);
                if (at >= 0) {
                    counts[each.fold()][at] += (float) each.novelty();
                    weights[each.fold()][at] += (float) each.weight();
                    offsets[each.fold()][at] += (float) (each.weight() * offset);
                }
            }
        }
        withoutFold = IntStream.range(0, Weighted.FOLDS).mapToObj(this::build).toList();
    }

    public Book whole() {
        return build(-1);
    }

    public Book without(int fold) {
        return withoutFold.get(fold);
    }

    private Book build(int leftOut) {
        Map<Long, Book.Entry> entries = new HashMap<>();
        for (int at = 0; at < keys.length; at++) {
            int count = (int) sum(counts, at, leftOut);
            if (count >= FEWEST_GAMES) {
                double offset = sum(offsets, at, leftOut) / (sum(weights, at, leftOut) + PRIOR_GAMES);
                entries.put(keys[at], new Book.Entry(count, (int) Math.round(offset)));
            }
        }
        return new Book(entries);
    }

    private static double sum(float[][] byFold, int at, int leftOut) {
        double sum = 0;
        for (int fold = 0; fold < byFold.length; fold++) {
            sum += fold == leftOut ? 0 : byFold[fold][at];
        }
        return sum;
    }

    private static long[] keys(Game game) {
        LongStream.Builder keys = LongStream.builder();
        Position position = requireNonNull(game.pgn().start());
        keys.add(position.hash());
        int ply = 0;
        for (PgnMove move : game.pgn().moves()) {
            keys.add(Book.key(position, move.move()));
            position = position.play(move.move());
            if (++ply <= Book.PLIES) {
                keys.add(position.hash());
            }
        }
        return keys.build().toArray();
    }

    private static long[] frequent(long[] all) {
        Arrays.sort(all);
        return IntStream.rangeClosed(0, all.length - FEWEST_GAMES)
                .filter(i -> all[i] == all[i + FEWEST_GAMES - 1] && (i == 0 || all[i] != all[i - 1]))
                .mapToLong(i -> all[i])
                .toArray();
    }
}
