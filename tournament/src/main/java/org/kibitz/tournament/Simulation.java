package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;

/** Plays what is left of a tournament many times. The seed is fixed, so the same input gives the same shares. */
final class Simulation {
    private static final long SEED = 1;
    private static final int MAX_RUNS = 20_000;
    private static final int MIN_RUNS = 1_000;
    /** The runs are as many as fit in this many games. */
    private static final long GAME_BUDGET = 4_000_000;

    private record Played(int participant, Cell cell) {}

    private final Crosstable table;
    private final Remaining remaining;
    private final @Nullable Function<Crosstable, Ranking> tieBreaks;
    private final SplittableRandom random = new SplittableRandom(SEED);
    private final List<Played> played = new ArrayList<>();
    private final double[] points;

    /** @param tieBreaks null if those level on points have equal chances, as in a play-off */
    Simulation(Crosstable table, Remaining remaining, @Nullable Function<Crosstable, Ranking> tieBreaks) {
        this.table = table;
        this.remaining = remaining;
        this.tieBreaks = tieBreaks;
        points = new double[table.size()];
    }

    int runs() {
        return remaining.isEmpty()
                ? 1
                : (int) Math.max(MIN_RUNS, Math.min(MAX_RUNS, GAME_BUDGET / Math.max(1, remaining.games())));
    }

    /** Each participant's share of the first places. */
    double[] shares() {
        double[] start = IntStream.range(0, table.size())
                .mapToDouble(table.settled()::points)
                .toArray();
        SwissPairing swiss = new SwissPairing(table, remaining.lineups());
        double[] shares = new double[table.size()];
        int runs = runs();
        for (int run = 0; run < runs; run++) {
            System.arraycopy(start, 0, points, 0, start.length);
            played.clear();
            swiss.reset();
            remaining.fixtures().forEach(this::play);
            remaining.swissRounds().forEach(round -> playRound(round, swiss.pair(points)));
            List<Integer> winners = winners();
            winners.forEach(winner -> shares[winner] += 1.0 / winners.size() / runs);
        }
        return shares;
    }

    private void playRound(int round, int[] pairs) {
        for (int i = 0; i + 1 < pairs.length; i += 2) {
            play(remaining.unplayed(round, pairs[i], pairs[i + 1]));
        }
        if (pairs.length % 2 == 1) {
            add(pairs[pairs.length - 1], Cell.unpaired(round, Kind.BYE, 1, table.scoring.points(1, round), 0));
        }
    }

    private void play(Fixture fixture) {
        double first = fixture.firstScore();
        double second = fixture.secondScore();
        for (Outcome game : fixture.open()) {
            double roll = random.nextDouble();
            double score = roll < game.white() ? 1 : roll < game.white() + game.draw() ? 0.5 : 0;
            first += score;
            second += 1 - score;
        }
        int round = fixture.round();
        double result = Fixture.result(first, second);
        double bonus = result == 0.5 ? table.scoring.bonus(round) : 0;
        double firstBonus =
                table.scoring.armageddon() > 0 && random.nextDouble() < fixture.armageddonChance() ? bonus : 0;
        double firstPoints = table.scoring.points(result, round) + firstBonus;
        double secondPoints = table.scoring.points(1 - result, round) + bonus - firstBonus;
        add(fixture.first(), new Cell(round, fixture.second(), Kind.PLAYED, result, firstPoints, first, true, null));
        add(
                fixture.second(),
                new Cell(round, fixture.first(), Kind.PLAYED, 1 - result, secondPoints, second, true, null));
    }

    private void add(int participant, Cell cell) {
        points[participant] += cell.points();
        if (tieBreaks != null) {
            played.add(new Played(participant, cell));
        }
    }

    private List<Integer> winners() {
        double top = Numbers.points(Arrays.stream(points).max().orElse(0));
        List<Integer> leaders = IntStream.range(0, points.length)
                .filter(i -> Numbers.points(points[i]) == top)
                .boxed()
                .toList();
        if (leaders.size() == 1 || tieBreaks == null) {
            return leaders;
        }
        Crosstable finished = table.settled();
        played.forEach(each -> finished.add(each.participant(), each.cell()));
        return tieBreaks.apply(finished).breakTie(leaders).get(0);
    }
}
