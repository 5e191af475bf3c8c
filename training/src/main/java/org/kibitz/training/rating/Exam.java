package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.rating.Evidence;
import org.kibitz.rating.move.Clues;
import org.kibitz.rating.move.Jury;
import org.kibitz.rating.move.Network;

/** Scores training games, each by the network that never saw it. */
record Exam(Jury jury) {
    /** The plies at which an estimate is fitted and its interval measured. A shorter game stands in with its last. */
    static final List<Integer> KNOTS = List.of(1, 10, 20, 40, 70, Lesson.MOST_PLIES);

    /** One game's evidence at each of the knots. */
    record Paper(Lesson lesson, boolean engine, boolean clocks, double weight, List<Evidence> evidence) {
        Evidence last() {
            return evidence.get(evidence.size() - 1);
        }
    }

    /** The game as it is, and with its evals, its clock readings and its time control withheld. */
    List<Paper> variants(Lesson lesson) {
        List<Paper> papers = new ArrayList<>();
        for (int withheld = 0; withheld < 3; withheld++) {
            boolean keepControl = withheld < 2;
            boolean clocks = withheld == 0;
            Lesson shown = clocks ? lesson : lesson.changed(move -> move.withoutClocks(jury.coder(), keepControl));
            List<Jury.Score> scores = scores(shown);
            papers.add(new Paper(lesson, true, clocks, clocks ? 1 : 0.15, evidence(shown, scores)));
            papers.add(new Paper(
                    lesson, false, clocks, clocks ? 0.4 : 0.15, evidence(shown.changed(Clues::withoutEngine), scores)));
        }
        return papers;
    }

    Paper asItIs(Lesson lesson, double weight) {
        boolean judged = lesson.moves().stream().anyMatch(move -> move.verdict() != null);
        return new Paper(lesson, judged, true, weight, evidence(lesson, scores(lesson)));
    }

    private List<Jury.Score> scores(Lesson lesson) {
        Network stranger =
                jury.networks().get(School.stranger(lesson) % jury.networks().size());
        return lesson.moves().stream()
                .map(new Jury(jury.coder(), List.of(stranger))::score)
                .toList();
    }

    private static List<Evidence> evidence(Lesson lesson, List<Jury.Score> scores) {
        List<Evidence> atKnots = new ArrayList<>();
        Evidence evidence = Evidence.NONE;
        int ply = 0;
        for (int knot : KNOTS) {
            for (; ply < Math.min(knot, scores.size()); ply++) {
                evidence = evidence.after(lesson.moves().get(ply), scores.get(ply));
            }
            atKnots.add(evidence);
        }
        return atKnots;
    }
}
