package org.kibitz.tournament;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;

/** Proves from points alone who cannot come first. Whoever can still tie for it is not out. */
final class Bounds {
    private final double[] least;
    private final double[] most;
    /** The winner will have at least this many points. */
    private double winning;

    Bounds(Crosstable table, Remaining remaining) {
        Crosstable settled = table.settled();
        Scoring scoring = table.scoring;
        least = IntStream.range(0, table.size()).mapToDouble(settled::points).toArray();
        most = least.clone();
        for (int i = 0; i < most.length; i++) {
            most[i] += unknownPoints(table, i);
            for (int round : remaining.swissRounds()) {
                most[i] += scoring.points(1, round);
            }
        }
        for (Fixture fixture : remaining.fixtures()) {
            int round = fixture.round();
            least[fixture.first()] += scoring.points(fixture.worst(), round);
            least[fixture.second()] += scoring.points(1 - fixture.best(), round);
            most[fixture.first()] += mostFor(fixture.best(), round, scoring);
            most[fixture.second()] += mostFor(1 - fixture.worst(), round, scoring);
        }
        winning = Arrays.stream(least).max().orElse(0);
        for (Fixture fixture : remaining.fixtures()) {
            winning = Math.max(winning, leastOfTheBetter(fixture, scoring));
        }
    }

    /**
     * A round with no known game may have been a bye or a game that was not broadcast. Only one who has missed the last
     * two rounds or more is taken to have withdrawn.
     */
    static double unknownPoints(Crosstable table, int participant) {
        List<Cell> row = table.row(participant);
        double points = 0;
        for (Cell cell : row.subList(0, hasWithdrawn(row) ? lastPresent(row) + 1 : row.size())) {
            points += cell.kind() == Kind.ABSENT ? table.scoring.points(1, cell.round()) : 0;
        }
        return points;
    }

    static boolean hasWithdrawn(List<Cell> row) {
        return lastPresent(row) < row.size() - 2;
    }

    private static int lastPresent(List<Cell> row) {
        int last = row.size() - 1;
        while (last >= 0 && row.get(last).kind() == Kind.ABSENT) {
            last--;
        }
        return last;
    }

    private static double mostFor(double result, int round, Scoring scoring) {
        return scoring.points(result, round) + (result == 0.5 ? scoring.bonus(round) : 0);
    }

    /** Two who meet cannot both lose. */
    private double leastOfTheBetter(Fixture fixture, Scoring scoring) {
        int round = fixture.round();
        double first = least[fixture.first()] - scoring.points(fixture.worst(), round);
        double second = least[fixture.second()] - scoring.points(1 - fixture.best(), round);
        double lowest = Double.MAX_VALUE;
        for (int halves = (int) (2 * fixture.worst()); halves <= 2 * fixture.best(); halves++) {
            lowest = Math.min(
                    lowest,
                    Math.max(
                            first + scoring.points(halves / 2.0, round),
                            second + scoring.points(1 - halves / 2.0, round)));
        }
        return lowest;
    }

    boolean isOut(int participant) {
        return Numbers.points(most[participant]) < Numbers.points(winning);
    }
}
