package org.kibitz.tournament;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.kibitz.tournament.Crosstable.Cell;

/**
 * Approximates the Dutch system: in each score group the stronger half meets the weaker, and rematches are avoided where
 * a later player can step in. Colours and the history of floats and byes are ignored.
 */
final class SwissPairing {
    private static final int SEED_BITS = 20;

    /** Those who have not withdrawn, strongest first. */
    private final int[] seeds;

    private final BitSet[] metInFact;
    private final BitSet[] met;

    SwissPairing(Crosstable table, List<double[]> lineups) {
        seeds = IntStream.range(0, table.size())
                .filter(i -> !Bounds.hasWithdrawn(table.row(i)))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> -Arrays.stream(lineups.get(i)).average().orElse(0)))
                .mapToInt(Integer::intValue)
                .toArray();
        metInFact = new BitSet[table.size()];
        met = new BitSet[table.size()];
        for (int i = 0; i < table.size(); i++) {
            met[i] = new BitSet();
            metInFact[i] = new BitSet();
            table.row(i).stream()
                    .filter(Cell::isPaired)
                    .mapToInt(Cell::opponent)
                    .forEach(metInFact[i]::set);
        }
    }

    /** Forgets the simulated rounds. */
    void reset() {
        for (int i = 0; i < met.length; i++) {
            met[i].clear();
            met[i].or(metInFact[i]);
        }
    }

    /** The next round's opponents, two by two. One who is left at the end has the bye. */
    int[] pair(double[] points) {
        long[] keys = new long[seeds.length];
        Arrays.setAll(keys, seed -> (-Math.round(points[seeds[seed]] * 1000) << SEED_BITS) + seed);
        Arrays.sort(keys);
        int[] order = new int[seeds.length];
        Arrays.setAll(order, i -> seeds[(int) (keys[i] & ((1 << SEED_BITS) - 1))]);
        int[] pairs = order.clone();
        int paired = order.length - order.length % 2;
        int start = 0;
        while (start < paired) {
            int end = start + 2;
            while (end < paired && points[order[end]] == points[order[start]]) {
                end += 2;
            }
            int half = (end - start) / 2;
            for (int i = 0; i < half; i++) {
                int first = order[start + i];
                int second = bringForward(order, start + half + i, paired, met[first]);
                pairs[start + 2 * i] = first;
                pairs[start + 2 * i + 1] = second;
                met[first].set(second);
                met[second].set(first);
            }
            start = end;
        }
        return pairs;
    }

    /** Moves the first from this place on who is not excluded to this place, and returns whoever then stands there. */
    private static int bringForward(int[] order, int place, int end, BitSet excluded) {
        for (int i = place; i < end; i++) {
            int candidate = order[i];
            if (!excluded.get(candidate)) {
                System.arraycopy(order, place, order, place + 1, i - place);
                order[place] = candidate;
                break;
            }
        }
        return order[place];
    }
}
