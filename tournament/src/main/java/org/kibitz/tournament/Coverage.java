package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;

/** Finds what is missing from the rounds so far. */
final class Coverage {
    /** Byes, withdrawals and forfeits that a file leaves out explain up to one gap in this many. */
    private static final int TOLERATED_ONE_IN = 10;

    private final Crosstable table;
    private final IntFunction<String> names;
    private final Notes notes;

    Coverage(Crosstable table, IntFunction<String> names, Notes notes) {
        this.table = table;
        this.names = names;
        this.notes = notes;
    }

    /** Notes every gap, and returns whether enough is there to forecast from. */
    boolean check(Schedule schedule, Pairings pairings) {
        int last = table.lastRound();
        if (schedule.totalRounds() != null && last < schedule.totalRounds()) {
            notes.add("The games reach round " + last + " of " + schedule.totalRounds() + ".");
        }
        long pending = pairings.regular.stream()
                .filter(game -> game.kind() == Kind.PENDING)
                .count();
        if (pending > 0) {
            notes.add("No result yet in " + Notes.count(pending, "game") + ".");
        }
        if (!pairings.numbered) {
            notes.add("The games have no usable round numbers, so they are numbered in order.");
            return schedule.format().isPredetermined();
        }
        boolean enough = hasEveryRound();
        enough &= hasEarlierResults(schedule.format());
        if (schedule.format() == Format.ROUND_ROBIN) {
            enough &= hasEveryPairing();
        } else if (schedule.hasAbsences()) {
            enough &= pairings.teams || hasMostBoards(pairings.regular);
            enough &= hasFewAbsences();
        }
        return enough;
    }

    private boolean hasEveryRound() {
        BitSet missing = table.rounds(cell -> true);
        missing.flip(1, table.lastRound() + 1);
        if (!missing.isEmpty()) {
            notes.missing("There are no games of " + Notes.rounds(missing) + ".");
        }
        return missing.isEmpty();
    }

    /** A round-robin's game may be postponed, and is then still to be played. A Swiss round needs the last one's. */
    private boolean hasEarlierResults(Format format) {
        int current = Math.max(
                0,
                table.rounds(cell -> cell.isPaired() && cell.kind() != Kind.PENDING)
                                .length()
                        - 1);
        BitSet unfinished = table.rounds(cell -> !cell.settled() && cell.round() < current);
        if (!unfinished.isEmpty()) {
            notes.missing("Results are missing from " + Notes.rounds(unfinished) + ".");
        }
        return unfinished.isEmpty() || format.isPredetermined();
    }

    private boolean hasEveryPairing() {
        BitSet thin = new BitSet();
        table.cells()
                .filter(Cell::isPaired)
                .collect(Collectors.groupingBy(Cell::round, Collectors.counting()))
                .forEach((round, paired) -> thin.set(round, paired < table.size() - table.size() % 2));
        if (!thin.isEmpty()) {
            notes.missing("Games are missing from " + Notes.rounds(thin) + ".");
        }
        return thin.isEmpty() || thin.nextSetBit(0) == table.lastRound();
    }

    private boolean hasMostBoards(List<Pairing> games) {
        Map<Integer, Integer> highest = new HashMap<>();
        Map<Integer, Integer> listed = new HashMap<>();
        for (Pairing game : games) {
            String board = game.source() == null ? null : game.source().tags().board();
            listed.merge(game.round(), 1, Integer::sum);
            highest.merge(
                    game.round(), board != null && board.matches("\\d{1,4}") ? Integer.parseInt(board) : 0, Math::max);
        }
        BitSet thin = new BitSet();
        int missing = 0;
        for (Map.Entry<Integer, Integer> round : listed.entrySet()) {
            int holes = highest.getOrDefault(round.getKey(), 0) - round.getValue();
            // If the same players fill several rounds, their section's boards just do not start at 1.
            if (holes > 0 && (listed.size() == 1 || round.getValue() < table.size() / 2)) {
                thin.set(round.getKey());
                missing += holes;
            }
        }
        if (missing > 0) {
            notes.missing("The board numbers show " + Notes.count(missing, "game") + " missing from "
                    + Notes.rounds(thin) + ".");
        }
        return missing * TOLERATED_ONE_IN <= games.size();
    }

    private boolean hasFewAbsences() {
        List<String> absent = new ArrayList<>();
        int absences = 0;
        for (int i : IntStream.range(0, table.size())
                .boxed()
                .sorted(Comparator.comparingDouble(each -> -table.points(each)))
                .toList()) {
            BitSet rounds = new BitSet();
            table.row(i).stream().filter(cell -> cell.kind() == Kind.ABSENT).forEach(cell -> rounds.set(cell.round()));
            absences += rounds.cardinality();
            if (!rounds.isEmpty()) {
                absent.add(names.apply(i) + " in " + Notes.rounds(rounds));
            }
        }
        if (absences > 0) {
            notes.missing("No game or bye is known, and no points are given, for " + Notes.list(absent) + ".");
        }
        return (long) absences * TOLERATED_ONE_IN <= table.cells().count() || absences <= table.lastRound();
    }
}
