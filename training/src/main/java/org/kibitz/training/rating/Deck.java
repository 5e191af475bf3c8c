package org.kibitz.training.rating;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Lessons to draw from, each by a chance in proportion to its weight. */
final class Deck {
    private final List<Lesson> lessons;
    private final double[] totals;

    Deck(List<Lesson> lessons, ToDoubleFunction<Lesson> weight) {
        this.lessons = lessons;
        this.totals = lessons.stream().mapToDouble(weight).toArray();
        for (int i = 1; i < totals.length; i++) {
            totals[i] += totals[i - 1];
        }
    }

    int size() {
        return lessons.size();
    }

    Lesson draw(Random random) {
        int at = Arrays.binarySearch(totals, random.nextDouble() * totals[totals.length - 1]);
        return lessons.get(at < 0 ? ~at : at);
    }
}
