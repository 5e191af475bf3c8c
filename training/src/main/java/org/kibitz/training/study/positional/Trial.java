package org.kibitz.training.study.positional;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.kibitz.chess.Color;
import org.kibitz.models.positional.FeatureCounter;
import org.kibitz.models.positional.PositionalFeature;
import org.kibitz.training.positional.Hits;
import org.kibitz.training.positional.Level;

/** One learner, fitted to the paper's counts for both sides and perhaps to whose turn it is. */
final class Trial {
    private final List<Level> training;
    private final List<Level> test;
    private final boolean withTurn;
    private final Predicate<double[]> whiteWins;

    /** Shuffled positions to fit, and others to test on. */
    record Split(List<Level> training, List<Level> test) {
        /** The two files share no event. */
        static Split byEvent(List<Level> trainingFile, List<Level> testFile, int most, long seed) {
            return new Split(first(shuffled(trainingFile, seed), most), first(shuffled(testFile, seed), most));
        }

        /** The paper's 70:30, which puts positions of one game on both sides. */
        static Split byPosition(List<Level> trainingFile, int most, long seed) {
            List<Level> all = shuffled(trainingFile, seed);
            int cut = (int) (all.size() * 0.7);
            return new Split(first(all.subList(0, cut), most), first(all.subList(cut, all.size()), most));
        }

        private static List<Level> first(List<Level> levels, int most) {
            return levels.subList(0, Math.min(most, levels.size()));
        }
    }

    Trial(Learner learner, Split split, boolean withTurn, long seed) {
        this.withTurn = withTurn;
        training = learner.share(split.training());
        test = split.test();
        whiteWins = learner.fit(
                training.stream().map(this::row).toList(),
                training.stream().map(Level::whiteWon).toList(),
                seed);
    }

    Hits onTraining() {
        return Hits.of(training, level -> whiteWins.test(row(level)));
    }

    Hits onTest() {
        return Hits.of(test, level -> whiteWins.test(row(level)));
    }

    /** The test accuracy when each position takes both sides' counts of one trait from another position. */
    Hits onTestWithout(PositionalFeature trait, long seed) {
        Random random = new Random(seed);
        return Hits.of(test, level -> {
            double[] row = row(level);
            double[] other = row(test.get(random.nextInt(test.size())));
            row[trait.ordinal()] = other[trait.ordinal()];
            row[PositionalFeature.PAPERS + trait.ordinal()] = other[PositionalFeature.PAPERS + trait.ordinal()];
            return whiteWins.test(row);
        });
    }

    private double[] row(Level level) {
        double[] row = new double[2 * PositionalFeature.PAPERS + (withTurn ? 2 : 0)];
        for (Color side : Color.values()) {
            int[] counts = FeatureCounter.of(level.position(), side);
            for (int i = 0; i < PositionalFeature.PAPERS; i++) {
                row[side.ordinal() * PositionalFeature.PAPERS + i] = counts[i];
            }
        }
        if (withTurn) {
            row[2 * PositionalFeature.PAPERS + level.position().turn().ordinal()] = 1;
        }
        return row;
    }

    private static List<Level> shuffled(List<Level> levels, long seed) {
        List<Level> copy = new ArrayList<>(levels);
        Collections.shuffle(copy, new Random(seed));
        return copy;
    }
}
