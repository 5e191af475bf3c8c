package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.tournament.Crosstable.Cell;

/**
 * What is left to play.
 *
 * @param fixtures those whose opponents are known
 * @param swissRounds the numbers of the rounds that are still to be paired
 * @param lineups each participant's strength on each board
 */
record Remaining(List<Fixture> fixtures, List<Integer> swissRounds, List<double[]> lineups) {
    /** Bounds the time of a forecast. */
    private static final int MAX_GAMES = 20_000;

    /**
     * Null if the schedule does not tell.
     *
     * @param paired the unfinished games or matches
     */
    static @Nullable Remaining of(Crosstable table, Schedule schedule, List<Fixture> paired, List<double[]> lineups) {
        Integer total = schedule.totalRounds();
        if (total == null || !Schedule.isOneGameARound(table)) {
            return null;
        }
        List<Integer> rounds =
                IntStream.rangeClosed(table.lastRound() + 1, total).boxed().toList();
        Remaining known =
                new Remaining(new ArrayList<>(paired), schedule.format() == Format.SWISS ? rounds : List.of(), lineups);
        if (known.games() + (long) rounds.size() * table.size() / 2 * known.boards() > MAX_GAMES) {
            return null;
        }
        boolean told = switch (schedule.format()) {
            case SWISS -> true;
            case MATCH -> known.addMatchGames(table, rounds);
            case ROUND_ROBIN -> known.addUnmetPairs(table, total, rounds);
            case UNKNOWN -> rounds.isEmpty() && !schedule.rematches();
        };
        return told ? known : null;
    }

    private boolean addMatchGames(Crosstable table, List<Integer> rounds) {
        if (table.size() != 2 || table.row(0).isEmpty()) {
            return false;
        }
        Cell last = table.row(0).get(table.row(0).size() - 1);
        rounds.forEach(round -> fixtures.add(rematch(round, 0, 1, last, round - last.round())));
        return true;
    }

    private boolean addUnmetPairs(Crosstable table, int total, List<Integer> rounds) {
        int cycle = Schedule.cycle(table.size());
        // It is not known in which round a pair will meet, so all must count the same.
        if (total % cycle != 0
                || rounds.stream().anyMatch(round -> table.scoring.weight(round) != table.scoring.weight(total))) {
            return false;
        }
        for (int first = 0; first < table.size(); first++) {
            for (int second = first + 1; second < table.size(); second++) {
                List<Cell> met = table.meetings(first, second);
                for (int later = 1; later <= total / cycle - met.size(); later++) {
                    fixtures.add(
                            met.isEmpty()
                                    ? unplayed(total, first, second)
                                    : rematch(total, first, second, met.get(met.size() - 1), later));
                }
            }
        }
        return true;
    }

    /** Colours alternate from the last meeting. */
    private Fixture rematch(int round, int first, int second, Cell last, int gamesLater) {
        Pairing game = last.game();
        if (game == null) {
            return unplayed(round, first, second);
        }
        boolean firstIsWhite = (game.white() == first) == (gamesLater % 2 == 0);
        int white = firstIsWhite ? first : second;
        int black = firstIsWhite ? second : first;
        return new Fixture(
                round, white, black, 0, 0, List.of(ResultModel.of(lineups.get(white)[0], lineups.get(black)[0])));
    }

    Fixture unplayed(int round, int first, int second) {
        Outcome[] games = new Outcome[Math.min(lineups.get(first).length, lineups.get(second).length)];
        Arrays.setAll(
                games, board -> ResultModel.withoutColours(lineups.get(first)[board], lineups.get(second)[board]));
        return new Fixture(round, first, second, 0, 0, Arrays.asList(games));
    }

    boolean isEmpty() {
        return fixtures.isEmpty() && swissRounds.isEmpty();
    }

    int boards() {
        return lineups.stream().mapToInt(lineup -> lineup.length).max().orElse(1);
    }

    long games() {
        return fixtures.stream().mapToInt(fixture -> fixture.open().size()).sum()
                + (long) swissRounds.size() * lineups.size() / 2 * boards();
    }
}
