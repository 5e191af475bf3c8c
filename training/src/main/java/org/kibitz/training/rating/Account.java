package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Review;
import org.kibitz.events.Side;
import org.kibitz.rating.Evidence;
import org.kibitz.rating.Head;
import org.kibitz.rating.player.Norms;
import org.kibitz.rating.player.Pooling;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.boost.Weighted;

/**
 * One player's games at one speed, oldest first, as the rating service would have rated them.
 *
 * @param measuring whether it belongs to the half that is kept to measure what the other half sets
 */
record Account(boolean measuring, List<Rated> games) {
    /** One game. */
    record Rated(
            String when,
            int listed,
            boolean timed,
            Range estimate,
            Range own,
            @Nullable Double timeFit) {}

    private record Seat(Lesson lesson, Side side) {}

    /** The players with enough games for a review. A Lichess game counts only if its network saw none of the player's. */
    static List<Account> all(List<Lesson> lessons, Exam exam, Head main, Head own) {
        Map<String, List<Seat>> seats = new TreeMap<>();
        for (Lesson lesson : lessons) {
            for (Side side : Side.values()) {
                String name = lesson.game().pgn().tag(side == Side.WHITE ? "White" : "Black");
                if (name != null
                        && !name.equals("?")
                        && Track.counts(lesson.game())
                        && (lesson.board()
                                || Math.floorMod(name.hashCode(), Weighted.FOLDS)
                                        == lesson.source().fold())) {
                    seats.computeIfAbsent(name + "\n" + lesson.game().tempo(), key -> new ArrayList<>())
                            .add(new Seat(lesson, side));
                }
            }
        }
        return seats.entrySet().stream()
                .filter(entry -> entry.getValue().size() >= Norms.FEWEST_GAMES)
                .map(entry -> new Account(
                        GameIds.digest(entry.getKey()
                                                        .substring(
                                                                0,
                                                                entry.getKey().indexOf('\n')))
                                                .hashCode()
                                        % 2
                                == 0,
                        entry.getValue().stream()
                                .map(seat -> rated(seat, exam, main, own))
                                .sorted(Comparator.comparing(Rated::when))
                                .toList()))
                .toList();
    }

    /** Over the first games. */
    double listed(int count) {
        return Stats.mean(games.subList(0, count), Rated::listed);
    }

    Range pooled(Pooling pooling, int count) {
        return pooling.of(games.subList(0, count).stream().map(Rated::estimate).toList());
    }

    List<Norms.Sample> samples(Norms norms, Review.Type type) {
        return type == Review.Type.TIMING
                ? games.stream()
                        .map(Rated::timeFit)
                        .filter(Objects::nonNull)
                        .map(norms::timing)
                        .toList()
                : games.stream()
                        .map(game -> norms.rating(game.own(), game.listed()))
                        .toList();
    }

    private static Rated rated(Seat seat, Exam exam, Head main, Head own) {
        Game game = seat.lesson().game();
        Evidence evidence = exam.asItIs(seat.lesson(), 1).last();
        return new Rated(
                game.pgn().tag("UTCDate") + " " + game.pgn().tag("UTCTime"),
                game.rating(seat.side()),
                seat.lesson().timed(),
                main.estimate(evidence, seat.side()),
                own.estimate(evidence, seat.side()),
                evidence.of(seat.side()).timeFit());
    }
}
