package org.kibitz.tournament;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.tournament.Crosstable.Cell;

/**
 * Recognises a round-robin from its first rounds. In the Berger tables one player is fixed and the others sit in a
 * circle, so that in each round the seats of every pair add up to the same number. The fixed player meets whoever would
 * meet themselves, and in an odd field stands for the bye.
 */
final class BergerTables {
    private static final int MAX_PLAYERS = 30;

    private BergerTables() {}

    static boolean fit(Crosstable table) {
        int size = table.size() + table.size() % 2;
        if (size > MAX_PLAYERS || size < 6) {
            return false;
        }
        List<int[]> rounds = table.rounds(Cell::isPaired).stream()
                .limit(size - 1)
                .mapToObj(round -> opponents(table, round, size))
                .filter(Objects::nonNull)
                .toList();
        // With fewer rounds, a Swiss often fits by chance.
        return rounds.size() >= (size < 10 ? 5 : 4) && IntStream.range(0, size).anyMatch(fixed -> fit(rounds, fixed));
    }

    /** Null unless everyone is paired. */
    private static int @Nullable [] opponents(Crosstable table, int round, int size) {
        int[] opponents = new int[size];
        Arrays.fill(opponents, Roster.NOBODY);
        for (int i = 0; i < table.size(); i++) {
            opponents[i] = table.row(i).stream()
                    .filter(cell -> cell.round() == round && cell.isPaired())
                    .mapToInt(Cell::opponent)
                    .findFirst()
                    .orElse(size > table.size() ? size - 1 : Roster.NOBODY);
            if (opponents[i] == table.size()) {
                opponents[size - 1] = i;
            }
        }
        return IntStream.range(0, size).allMatch(i -> opponents[i] >= 0 && opponents[opponents[i]] == i)
                ? opponents
                : null;
    }

    private static boolean fit(List<int[]> rounds, int fixed) {
        int circle = rounds.get(0).length - 1;
        int[] seat = new int[circle + 1];
        Arrays.fill(seat, -1);
        // Going to the opponent of the first round, and on to that one's of the second, is one step round the circle.
        int player = rounds.get(0)[fixed];
        for (int i = 0; i < circle; i++) {
            if (seat[player] >= 0) {
                return false;
            }
            seat[player] = i;
            player = mirror(rounds.get(1), mirror(rounds.get(0), player, fixed), fixed);
        }
        return rounds.stream()
                .allMatch(round -> IntStream.rangeClosed(0, circle)
                                .filter(each -> each != fixed)
                                .map(each -> (seat[each] + seat[mirror(round, each, fixed)]) % circle)
                                .distinct()
                                .count()
                        == 1);
    }

    private static int mirror(int[] opponents, int player, int fixed) {
        return opponents[player] == fixed ? player : opponents[player];
    }
}
