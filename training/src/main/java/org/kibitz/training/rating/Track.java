package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.events.Ratings;
import org.kibitz.events.Ratings.Estimate;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;

/** One player's estimate after each ply of a game, beside their listed rating. */
public record Track(Tempo tempo, int listed, List<Estimate> estimates) {
    public static final int END = Integer.MAX_VALUE;

    /** Shorter games are not scored. */
    public static final int FEWEST_PLIES = 10;

    public static List<Track> of(Game game, Line line, RatingFold fold) {
        List<Ratings> ratings = line.through(fold).stream()
                .map(step -> requireNonNull(step.output().rating()))
                .toList();
        return Stream.of(Side.values())
                .map(side -> new Track(
                        game.tempo(),
                        game.rating(side),
                        ratings.stream()
                                .map(side == Side.WHITE ? Ratings::white : Ratings::black)
                                .toList()))
                .toList();
    }

    /** The same with each estimate replaced, such as by its FIDE one. */
    public Track seen(Function<Estimate, Ratings.Range> part) {
        return new Track(
                tempo,
                listed,
                estimates.stream()
                        .map(part)
                        .map(range -> new Estimate(range.elo(), range.low(), range.high()))
                        .toList());
    }

    public static Line first(int plies, Line line) {
        return new Line(
                line.tags(),
                line.moves().subList(0, Math.min(plies, line.moves().size())));
    }

    public static boolean counts(Game game) {
        return game.rated() && game.pgn().moves().size() >= FEWEST_PLIES;
    }

    /** A game that ended sooner keeps its last estimate. */
    public Estimate after(int ply) {
        return estimates.get(Math.min(ply, estimates.size()) - 1);
    }

    public int bias(int ply) {
        return after(ply).elo() - listed;
    }

    public int error(int ply) {
        return Math.abs(bias(ply));
    }

    public boolean covered(int ply) {
        return after(ply).low() <= listed && listed <= after(ply).high();
    }

    public int reach(int ply) {
        return after(ply).high() - after(ply).elo();
    }

    /** How far the estimate moved with each ply after this one. */
    public List<Integer> stepsAfter(int ply) {
        return IntStream.range(ply, estimates.size())
                .mapToObj(i ->
                        Math.abs(estimates.get(i).elo() - estimates.get(i - 1).elo()))
                .toList();
    }
}
