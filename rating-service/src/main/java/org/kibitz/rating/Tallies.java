package org.kibitz.rating;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.kibitz.models.trees.Row;

/** One player's sum and count for each {@link Tally}. */
record Tallies(List<Float> sums, List<Integer> counts) {
    private static final List<Tally> ALL = List.of(Tally.values());

    static final Tallies NONE = new Tallies(Collections.nCopies(ALL.size(), 0f), Collections.nCopies(ALL.size(), 0));

    Tallies after(Row<MoveInput> row, double score) {
        List<Float> newSums = new ArrayList<>(sums);
        List<Integer> newCounts = new ArrayList<>(counts);
        for (Tally tally : ALL) {
            double value = tally.of(row, score);
            if (!Double.isNaN(value)) {
                newSums.set(tally.ordinal(), (float) (sum(tally) + value));
                newCounts.set(tally.ordinal(), count(tally) + 1);
            }
        }
        return new Tallies(Collections.unmodifiableList(newSums), Collections.unmodifiableList(newCounts));
    }

    float sum(Tally tally) {
        return sums.get(tally.ordinal());
    }

    int count(Tally tally) {
        return counts.get(tally.ordinal());
    }
}
