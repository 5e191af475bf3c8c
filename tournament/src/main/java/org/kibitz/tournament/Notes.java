package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects what a reader must know of the standings. */
final class Notes {
    private static final int MAX_LISTED = 5;

    private final Set<String> sentences = new LinkedHashSet<>();
    private boolean partial;

    void add(String sentence) {
        sentences.add(sentence);
    }

    /** Adds a sentence that says that the games are not the whole event so far. */
    void missing(String sentence) {
        partial = true;
        add(sentence);
    }

    boolean isPartial() {
        return partial;
    }

    List<String> sentences() {
        return List.copyOf(sentences);
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The first few, and how many more there are. */
    static String list(Collection<String> items) {
        String first = items.stream().limit(MAX_LISTED).collect(Collectors.joining("; "));
        return items.size() <= MAX_LISTED ? first : first + " and " + (items.size() - MAX_LISTED) + " more";
    }

    /** As in "rounds 1 to 3, 5". */
    static String rounds(BitSet rounds) {
        List<String> runs = new ArrayList<>();
        for (int from = rounds.nextSetBit(0); from >= 0; from = rounds.nextSetBit(rounds.nextClearBit(from))) {
            int to = rounds.nextClearBit(from) - 1;
            runs.add(from == to ? String.valueOf(from) : from + " to " + to);
        }
        return (rounds.cardinality() == 1 ? "round " : "rounds ") + String.join(", ", runs);
    }
}
