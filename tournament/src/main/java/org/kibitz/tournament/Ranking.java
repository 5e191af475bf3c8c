package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;

/** Orders participants by points and then by each tie-break in turn. A list of places holds those who share each. */
final class Ranking {
    private final Crosstable table;
    private final boolean predetermined;
    private final List<TieBreak> order;
    private final TieBreaks values;
    private final Map<Integer, Double> directScores = new HashMap<>();

    Ranking(Crosstable table, Format format, List<TieBreak> order, IntFunction<@Nullable Integer> ratings) {
        this.table = table;
        this.predetermined = format.isPredetermined();
        this.values = new TieBreaks(table, predetermined, ratings);
        this.order =
                order.stream().filter(tieBreak -> !values.isDropped(tieBreak)).toList();
    }

    List<TieBreak> order() {
        return order;
    }

    /** @param playoff comes before any tie-break; more is better */
    List<List<Integer>> places(IntToDoubleFunction playoff) {
        return split(IntStream.range(0, table.size()).boxed().toList(), table::points).stream()
                .flatMap(tied -> split(tied, playoff).stream())
                .flatMap(tied -> breakTie(tied).stream())
                .toList();
    }

    List<List<Integer>> breakTie(List<Integer> tied) {
        List<List<Integer>> places = List.of(tied);
        for (TieBreak tieBreak : order) {
            places = places.stream()
                    .flatMap(place -> apply(tieBreak, place).stream())
                    .toList();
        }
        return places;
    }

    /** The direct encounter has a value only once {@link #places} has applied it to players who have all met. */
    @Nullable
    Double value(TieBreak tieBreak, int participant) {
        return tieBreak == TieBreak.DIRECT_ENCOUNTER
                ? directScores.get(participant)
                : values.value(tieBreak, participant);
    }

    private List<List<Integer>> apply(TieBreak tieBreak, List<Integer> tied) {
        if (tied.size() == 1) {
            return List.of(tied);
        }
        return tieBreak == TieBreak.DIRECT_ENCOUNTER
                ? directEncounter(tied)
                : split(tied, participant -> Objects.requireNonNullElse(values.value(tieBreak, participant), 0.0));
    }

    /** Article 6, applied again to any who remain tied. */
    private List<List<Integer>> directEncounter(List<Integer> tied) {
        Set<Integer> group = new HashSet<>(tied);
        double[] least = new double[table.size()];
        double[] most = new double[table.size()];
        boolean allMet = true;
        for (int participant : tied) {
            Map<Integer, Double> against = table.row(participant).stream()
                    .filter(cell -> group.contains(cell.opponent()))
                    .filter(cell -> cell.kind() == Kind.PLAYED || (predetermined && cell.kind() == Kind.FORFEIT))
                    .collect(Collectors.groupingBy(Cell::opponent, Collectors.averagingDouble(Cell::points)));
            int unmet = tied.size() - 1 - against.size();
            least[participant] = Numbers.points(
                    against.values().stream().mapToDouble(Double::doubleValue).sum());
            most[participant] = least[participant] + unmet * table.scoring.win();
            allMet &= unmet == 0;
        }
        List<List<Integer>> places;
        if (allMet) {
            tied.forEach(participant -> directScores.putIfAbsent(participant, least[participant]));
            places = split(tied, participant -> least[participant]);
        } else {
            places = predetermined ? List.of(tied) : certainLeaders(tied, least, most);
        }
        return places.size() == 1
                ? places
                : places.stream()
                        .flatMap(place -> apply(TieBreak.DIRECT_ENCOUNTER, place).stream())
                        .toList();
    }

    /** Article 6.3: in turn, whoever would be alone at the top however the missing games ended; then the rest. */
    private static List<List<Integer>> certainLeaders(List<Integer> tied, double[] least, double[] most) {
        List<Integer> rest = new ArrayList<>(tied);
        rest.sort(Comparator.comparingDouble(participant -> -least[participant]));
        List<List<Integer>> places = new ArrayList<>();
        while (rest.size() > 1 && rest.stream().skip(1).allMatch(rival -> most[rival] < least[rest.get(0)])) {
            places.add(List.of(rest.remove(0)));
        }
        places.add(rest);
        return places;
    }

    private static List<List<Integer>> split(List<Integer> group, IntToDoubleFunction value) {
        TreeMap<Double, List<Integer>> byValue = new TreeMap<>(Comparator.reverseOrder());
        group.forEach(participant -> byValue.computeIfAbsent(value.applyAsDouble(participant), any -> new ArrayList<>())
                .add(participant));
        return List.copyOf(byValue.values());
    }
}
