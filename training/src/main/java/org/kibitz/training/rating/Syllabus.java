package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kibitz.training.boost.Books;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Population;
import org.kibitz.training.boost.Weighted;

/** The training games, weighted and turned into lessons, some with their clocks or evals withheld. */
final class Syllabus {
    private static final double LIGHTEST = 0.5;
    private static final double SHARE_WITHOUT_CLOCKS = 0.1;

    /** Games without clocks are many and nearly all rapid, so each counts for less. */
    private static final double UNTIMED_WEIGHT = 0.5;

    final Population population;
    final Books books;
    final List<Lesson> lessons = new ArrayList<>();
    final List<Validation.Case> validation = new ArrayList<>();

    /** @param labelled how many of the timed games, from the first, get evals */
    Syllabus(List<Game> timed, List<Game> untimed, int labelled, Labeller labeller, Consumer<String> progress) {
        population = new Population(timed);
        List<Weighted> games = Stream.concat(
                        Weighted.to(population, timed).stream(), Weighted.to(population, untimed).stream())
                .toList();
        books = Books.rated(games, population);
        for (int i = 0; i < games.size(); i++) {
            if (i % 2_000 == 0) {
                progress.accept("Preparing game " + (i + 1) + " of " + games.size());
            }
            Weighted game = games.get(i);
            if (i >= timed.size()) {
                game.weighing(UNTIMED_WEIGHT * game.weight())
                        .thinnedTo(LIGHTEST)
                        .forEach(kept -> add(kept, kept.game().line(), 0.5));
            } else if (i < labelled) {
                Line judged = labeller.label(game.game().line());
                add(game, judged, SHARE_WITHOUT_CLOCKS);
                holdOut(game, judged);
            } else {
                game.thinnedTo(LIGHTEST).forEach(kept -> add(kept, kept.game().line(), SHARE_WITHOUT_CLOCKS));
                if (labelled == 0 && Lesson.heldOut(game)) {
                    holdOut(game, game.game().line());
                }
            }
        }
    }

    private void add(Weighted game, Line line, double shareWithoutClocks) {
        lessons.add(Lesson.of(game, game.game().lot(2) < shareWithoutClocks ? line.withoutClocks() : line, books));
    }

    private void holdOut(Weighted game, Line line) {
        if (Lesson.heldOut(game) && Track.counts(game.game())) {
            validation.add(new Validation.Case(game, line));
        }
    }
}
