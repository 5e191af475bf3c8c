package org.kibitz.training.rating;

import java.util.List;
import java.util.function.Consumer;
import org.kibitz.models.ModelCard;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Stats;

/** How the error falls as the training set grows: one network a size, with no engine, on random games that it never saw. */
final class Growth {
    private static final List<Integer> PARTS = List.of(16, 4);

    private Growth() {}

    /** @param card of the model that was trained on all of these games, which gives the last row */
    static Table table(List<Game> timed, List<Game> untimed, ModelCard card, Consumer<String> progress) {
        Table table = new Table("Games for one network", "Error at the end");
        for (int parts : PARTS) {
            progress.accept("Training on 1/" + parts + " of the games");
            Syllabus syllabus = Syllabus.of(share(timed, parts), share(untimed, parts), progress);
            List<Lesson> lessons = syllabus.all().stream()
                    .filter(lesson -> !lesson.game().random())
                    .toList();
            School school = new School(syllabus.survey().coder(), 1, card.seed());
            school.teach(lessons, TrainRating.PASSES);
            Exam exam = new Exam(school.jury());
            Heads heads = new Heads(
                    syllabus.sample().stream()
                            .map(lesson -> exam.asItIs(lesson, 1))
                            .toList(),
                    Heads.LICHESS);
            table.row(Table.number(lessons.size(), 0), Stats.cell(heads.error(Lesson.MOST_PLIES, false, true), 0, ""));
        }
        double seen = (timed.size() + untimed.size()) * (1 - 1.0 / School.NETWORKS);
        return table.row(
                Table.number(seen, 0),
                Stats.cell(card.scores().getOrDefault("errorAtEndWithoutEngine", Double.NaN), 0, ""));
    }

    private static List<Game> share(List<Game> games, int parts) {
        return games.stream()
                .filter(game -> game.random() || game.lot(3) * parts < 1)
                .toList();
    }
}
