package org.kibitz.training.rating;

import java.util.List;
import java.util.function.Consumer;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Stats;

/** How the error falls as the training set grows: one network a size, with no engine, on the random sample that none sees. */
final class Growth {
    private static final List<Integer> PARTS = List.of(16, 4, 1);

    private Growth() {}

    static Table table(Syllabus whole, Consumer<String> progress) {
        Table table = new Table("Training games", "Error after ply 20", "Error at the end");
        for (int parts : PARTS) {
            progress.accept("Training on 1/" + parts + " of the games");
            Syllabus syllabus = parts == 1
                    ? whole
                    : Syllabus.of(share(whole.timed(), parts), share(whole.untimed(), parts), progress);
            List<Lesson> lessons = syllabus.all().stream()
                    .filter(lesson -> !lesson.game().random())
                    .toList();
            School school = new School(syllabus.survey().coder(), 1, 1);
            school.teach(lessons, TrainRating.PASSES);
            Exam exam = new Exam(school.jury());
            Heads heads = new Heads(
                    syllabus.sample().stream()
                            .map(lesson -> exam.asItIs(lesson, 1))
                            .toList(),
                    Heads.LICHESS);
            table.row(
                    Table.number(lessons.size(), 0),
                    Stats.cell(heads.error(20, false, true), 0, ""),
                    Stats.cell(heads.error(Lesson.MOST_PLIES, false, true), 0, ""));
        }
        return table;
    }

    private static List<Game> share(List<Lesson> lessons, int parts) {
        return lessons.stream()
                .map(Lesson::game)
                .filter(game -> game.random() || game.lot(3) * parts < 1)
                .toList();
    }
}
