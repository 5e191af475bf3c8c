package org.kibitz.training.rating;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.training.boost.Books;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Population;
import org.kibitz.training.boost.Weighted;

/** The Lichess games, weighted and turned into lessons. */
record Syllabus(Population population, Books books, Survey survey, List<Lesson> timed, List<Lesson> untimed) {
    static Syllabus of(List<Game> timedGames, List<Game> untimedGames, Consumer<String> progress) {
        Population population = new Population(timedGames);
        List<Weighted> timed = Weighted.to(population, timedGames);
        List<Weighted> untimed = Weighted.to(population, untimedGames);
        progress.accept("Making the book from " + (timed.size() + untimed.size()) + " games");
        Books books =
                Books.rated(Stream.concat(timed.stream(), untimed.stream()).toList(), population);
        Survey survey = Survey.of(timed, books);
        progress.accept("Reading their moves");
        Function<Weighted, Lesson> lesson = game -> Lesson.of(game, survey.reader(books.without(game.fold())), false);
        return new Syllabus(
                population,
                books,
                survey,
                timed.stream().map(lesson).toList(),
                untimed.stream().map(lesson).toList());
    }

    /** With a book that lacks the game, and its player's others. */
    MoveReader readerFor(Lesson lesson) {
        return survey.reader(books.without(lesson.source().fold()));
    }

    /** The games with clocks that were sampled at random, and are long enough to score. */
    List<Lesson> sample() {
        return timed.stream()
                .filter(lesson -> lesson.game().random() && Track.counts(lesson.game()))
                .toList();
    }

    List<Lesson> all() {
        return Stream.concat(timed.stream(), untimed.stream()).toList();
    }
}
