package org.kibitz.training.rating;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.kibitz.rating.Calibration;
import org.kibitz.rating.Head;
import org.kibitz.rating.move.Clues;
import org.kibitz.rating.move.Jury;
import org.kibitz.rating.player.Norms;
import org.kibitz.rating.player.Pooling;
import org.kibitz.training.boost.Stats;

/** The calibration for trained networks, and its scores on training games that were kept from each fit. */
record Calibrated(Calibration calibration, Map<String, Double> scores) {
    static final String POOLED = "pooled.";
    static final String REVIEWS = "reviews.";

    private static final int FEWEST_GAMES = 20;

    /**
     * @param sample the games sampled at random, with evals where there is an engine
     * @param boards the games over the board, some with evals
     */
    static Calibrated of(Syllabus syllabus, Jury jury, List<Lesson> sample, List<Lesson> boards) {
        if (sample.size() < FEWEST_GAMES || boards.size() < FEWEST_GAMES / 4) {
            throw new IllegalArgumentException("Calibrating needs " + FEWEST_GAMES
                    + " games with clocks that were sampled at random (Origin tag dump, or none) and "
                    + FEWEST_GAMES / 4 + " over the board, but there are " + sample.size() + " and " + boards.size()
                    + ".");
        }
        Exam exam = new Exam(jury);
        List<Exam.Paper> papers = sample.stream()
                .flatMap(lesson -> exam.variants(lesson).stream())
                .toList();
        Heads lichessFit = new Heads(papers, Heads.LICHESS);
        Heads ownFit = new Heads(papers, Heads.OWN);
        Head lichess = lichessFit.head(true);
        Head own = ownFit.head(true);
        Head fide = new Heads(
                        boards.stream()
                                .flatMap(lesson -> Stream.of(lesson, lesson.changed(Clues::withoutEngine)))
                                .map(lesson ->
                                        exam.asItIs(lesson, lesson.source().weight()))
                                .toList(),
                        Heads.FIDE)
                .head(false);

        List<Account> accounts = Account.all(syllabus.all(), exam, lichess, own);
        Pooling pooling = PoolingFit.of(accounts, syllabus.population().mean());
        Pooling fidePooling = PoolingFit.of(Account.all(boards, exam, fide, own), weightedMean(boards));
        Norms norms = NormsFit.of(accounts, sample);

        Map<String, Double> scores = new LinkedHashMap<>();
        scores.put("errorAtPly20", lichessFit.error(20, true, true));
        scores.put("errorAtEnd", lichessFit.error(Lesson.MOST_PLIES, true, true));
        scores.put("errorAtEndWithoutEngine", lichessFit.error(Lesson.MOST_PLIES, false, true));
        scores.put("errorAtEndWithoutClocks", lichessFit.error(Lesson.MOST_PLIES, true, false));
        scores.put("errorAtEndFromOwnMoves", ownFit.error(Lesson.MOST_PLIES, true, true));
        PoolingFit.scores(accounts, pooling).forEach((name, score) -> scores.put(POOLED + name, score));
        NormsFit.scores(accounts, norms).forEach((name, score) -> scores.put(REVIEWS + name, score));
        scores.replaceAll((name, score) -> Math.round(score * 10) / 10.0);
        return new Calibrated(
                new Calibration(syllabus.survey().difficulty(), lichess, own, fide, pooling, fidePooling, norms),
                scores);
    }

    private static double weightedMean(List<Lesson> lessons) {
        return Stats.mean(
                        lessons,
                        lesson -> lesson.source().weight() * lesson.game().meanRating())
                / Stats.mean(lessons, lesson -> lesson.source().weight());
    }
}
