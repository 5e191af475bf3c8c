package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Side;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;
import org.kibitz.tournament.Tournament.Place;
import org.kibitz.tournament.Tournament.Result;

/** A crosstable, ranked. */
final class Competition {
    final Crosstable table;
    final Ranking ranking;
    /** The participants from first to last. Those who share a rank are in alphabetical order. */
    final List<Integer> order = new ArrayList<>();

    private final int[] ranks;
    private final int[] positions;

    Competition(Crosstable table, Ranking ranking, IntToDoubleFunction playoff, IntFunction<String> names) {
        this.table = table;
        this.ranking = ranking;
        ranks = new int[table.size()];
        positions = new int[table.size()];
        for (List<Integer> place : ranking.places(playoff)) {
            int rank = order.size() + 1;
            for (int participant : place.stream()
                    .sorted(Comparator.comparing(each -> Names.words(names.apply(each))))
                    .toList()) {
                ranks[participant] = rank;
                positions[participant] = order.size();
                order.add(participant);
            }
        }
    }

    Place place(int participant) {
        return new Place(ranks[participant], table.points(participant));
    }

    Map<String, @Nullable Double> tiebreaks(int participant, boolean teams) {
        Map<String, @Nullable Double> values = new LinkedHashMap<>();
        for (TieBreak tieBreak : TieBreak.values()) {
            if (tieBreak.appliesTo(teams)) {
                values.put(tieBreak.key(), ranking.value(tieBreak, participant));
            }
        }
        return values;
    }

    List<Result> results(int participant) {
        return table.row(participant).stream()
                .map(cell -> result(participant, cell))
                .toList();
    }

    private Result result(int participant, Cell cell) {
        Pairing game = cell.isPaired() ? cell.game() : null;
        return new Result(
                cell.round(),
                cell.kind(),
                cell.isPaired() ? positions[cell.opponent()] : null,
                game == null ? null : game.white() == participant ? Side.WHITE : Side.BLACK,
                cell.kind() == Kind.PENDING ? null : Numbers.points(cell.points()),
                game == null ? null : game.gameId());
    }
}
