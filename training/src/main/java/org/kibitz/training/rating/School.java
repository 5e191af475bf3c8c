package org.kibitz.training.rating;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.rating.move.Coder;
import org.kibitz.rating.move.Jury;

/**
 * Trains networks side by side. Each is kept from one part of the games, split by account, so that every game can be
 * scored by a network that never saw it.
 */
final class School {
    static final int NETWORKS = 4;

    private static final int BATCH = 32;
    private static final int WARM_UP_STEPS = 30;
    private static final double RATE = 0.003;
    private static final double TIMED_SHARE = 0.4;
    private static final double BOARD_SHARE = 0.03;

    /** Of the games with clocks, the share that is shown without them. */
    private static final double WITHHELD_SHARE = 0.06;

    /** Of the games shown without clocks, the share that has no time control either. */
    private static final double UNKNOWN_CONTROL_SHARE = 0.3;

    private final Coder coder;
    private final long seed;
    private final List<Pupil> pupils;
    private int dumpSteps;

    School(Coder coder, int networks, long seed) {
        this.coder = coder;
        this.seed = seed;
        Random random = new Random(seed);
        this.pupils =
                Stream.generate(() -> new Pupil(coder, random)).limit(networks).toList();
    }

    /** Which network never sees this lesson. */
    static int stranger(Lesson lesson) {
        return lesson.source().fold() % NETWORKS;
    }

    Jury jury() {
        return new Jury(coder, pupils.stream().map(Pupil::network).toList());
    }

    /** Shows every network each of these games once, and keeps none. */
    void skim(List<Lesson> games) {
        for (int from = 0; from < games.size(); from += BATCH) {
            List<Lesson> batch = games.subList(from, Math.min(games.size(), from + BATCH));
            double rate = RATE / 2 * Math.min(1, (double) ++dumpSteps / WARM_UP_STEPS);
            pupils.parallelStream().forEach(pupil -> pupil.learn(batch, rate));
        }
    }

    /** @param passes how many games each network draws, as a multiple of the number that it may see */
    void teach(List<Lesson> lessons, double passes) {
        IntStream.range(0, pupils.size())
                .parallel()
                .forEach(index -> teach(
                        index,
                        lessons.stream()
                                .filter(lesson -> pupils.size() == 1 || stranger(lesson) != index)
                                .toList(),
                        passes));
    }

    private void teach(int index, List<Lesson> lessons, double passes) {
        Deck timed = deck(lessons, lesson -> !lesson.board() && lesson.timed());
        Deck untimed = deck(lessons, lesson -> !lesson.board() && !lesson.timed());
        Deck boards = deck(lessons, Lesson::board);
        if (timed.size() == 0) {
            throw new IllegalArgumentException("There are too few games with clocks to train on.");
        }
        Random random = new Random(seed * NETWORKS + index + 1);
        int steps = (int) Math.ceil(passes * lessons.size() / BATCH);
        // After a dump, the networks know more than these few games can teach, and are only nudged.
        double peak = dumpSteps * BATCH > lessons.size() ? RATE / 4 : RATE;
        int warmUp = Math.min(WARM_UP_STEPS, 1 + steps / 10);
        for (int step = 0; step < steps; step++) {
            List<Lesson> batch = Stream.generate(() -> draw(timed, untimed, boards, random))
                    .limit(BATCH)
                    .toList();
            pupils.get(index).learn(batch, peak * Math.min(1, (step + 1.0) / warmUp) * (1 - (double) step / steps));
        }
    }

    private Lesson draw(Deck timed, Deck untimed, Deck boards, Random random) {
        double lot = random.nextDouble();
        if (lot < BOARD_SHARE && boards.size() > 0) {
            return boards.draw(random);
        }
        boolean clocks = lot < BOARD_SHARE + TIMED_SHARE || untimed.size() == 0;
        Lesson lesson = (clocks ? timed : untimed).draw(random);
        boolean keepControl = random.nextDouble() >= UNKNOWN_CONTROL_SHARE;
        boolean whole = clocks ? random.nextDouble() >= WITHHELD_SHARE : keepControl;
        return whole ? lesson : lesson.changed(move -> move.withoutClocks(coder, keepControl));
    }

    private static Deck deck(List<Lesson> lessons, Predicate<Lesson> kind) {
        return new Deck(
                lessons.stream().filter(kind).toList(),
                lesson -> lesson.source().weight());
    }
}
