package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A participant's prospects of first place.
 *
 * @param winChance null where the games do not support one
 */
record Odds(@Nullable Double winChance, boolean clinched, boolean out) {
    static final Odds UNKNOWN = new Odds(null, false, false);
    private static final Odds CLINCHED = new Odds(1.0, true, false);
    private static final Odds OUT = new Odds(0.0, false, true);

    /**
     * @param tieBreaks null if it is not known how a tie for first place is broken
     * @param playoff whether one has begun; its length is not known, so those in it get no odds
     */
    static List<Odds> of(
            Crosstable table,
            Remaining remaining,
            @Nullable Function<Crosstable, Ranking> tieBreaks,
            boolean playoff,
            Notes notes) {
        Bounds bounds = new Bounds(table, remaining);
        List<Integer> contenders = IntStream.range(0, table.size())
                .filter(i -> !bounds.isOut(i))
                .boxed()
                .toList();
        List<Odds> odds = new ArrayList<>(Collections.nCopies(table.size(), OUT));
        if (contenders.size() == 1) {
            odds.set(contenders.get(0), CLINCHED);
            return odds;
        }
        boolean unknownPoints = remaining.swissRounds().isEmpty()
                && contenders.stream().anyMatch(i -> Bounds.unknownPoints(table, i) > 0);
        if (playoff || unknownPoints) {
            notes.add(
                    playoff
                            ? "No odds for the play-off: its length is not known."
                            : "No odds for the leaders: a round with no known game or bye could decide first place.");
            contenders.forEach(i -> odds.set(i, UNKNOWN));
            return odds;
        }
        Simulation simulation = new Simulation(table, remaining, tieBreaks);
        double[] shares = simulation.shares();
        for (int i : contenders) {
            boolean certain = remaining.isEmpty() && (shares[i] == 0 || shares[i] == 1);
            odds.set(
                    i,
                    !certain ? new Odds(Numbers.uncertain(shares[i]), false, false) : shares[i] == 1 ? CLINCHED : OUT);
        }
        if (!remaining.isEmpty()) {
            notes.add("The odds are from " + simulation.runs() + " simulations"
                    + (remaining.swissRounds().isEmpty()
                            ? "."
                            : ", with later rounds paired by score group, top half against bottom half."));
        }
        if (tieBreaks == null) {
            notes.add("No tie-breaks are set, so in the odds those who tie for first place have equal chances.");
        }
        return odds;
    }
}
