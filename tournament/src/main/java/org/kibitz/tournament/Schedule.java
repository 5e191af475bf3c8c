package org.kibitz.tournament;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.tournament.Crosstable.Cell;

/**
 * How a tournament is paired, and for how long.
 *
 * @param totalRounds null if unknown
 * @param rematches whether participants commonly meet more than once
 */
record Schedule(Format format, @Nullable Integer totalRounds, boolean rematches) {
    /** A larger field in which nobody meets twice is taken for a Swiss. */
    private static final int LARGEST_ROUND_ROBIN = 20;
    /** Up to this size, a round-robin is as likely to be double as single. */
    private static final int LARGEST_DOUBLE_ROUND_ROBIN = 10;

    /** How often the pairs that have met have done so. */
    private record Meetings(long pairs, long repeated, long fewest, long most) {
        static Meetings of(Crosstable table) {
            long[] counts = IntStream.range(0, table.size())
                    .boxed()
                    .flatMap(i -> table.row(i).stream()
                            .filter(cell -> cell.opponent() > i)
                            .collect(Collectors.groupingBy(Cell::opponent, Collectors.counting()))
                            .values()
                            .stream())
                    .mapToLong(Long::longValue)
                    .toArray();
            return new Meetings(
                    counts.length,
                    Arrays.stream(counts).filter(count -> count > 1).count(),
                    Arrays.stream(counts).min().orElse(0),
                    Arrays.stream(counts).max().orElse(0));
        }
    }

    static Schedule of(Crosstable table, Pairings pairings, TournamentSettings settings, Notes notes) {
        Integer total = settings.rounds() != null ? settings.rounds() : taggedRounds(pairings);
        int last = table.lastRound();
        if (total != null && total < last && pairings.numbered) {
            notes.add("The event is said to have " + Notes.count(total, "round") + ", but there are games of round "
                    + last + ".");
            total = null;
        }
        Meetings meetings = Meetings.of(table);
        boolean rematches = 10 * meetings.repeated() > meetings.pairs();
        Format format = settings.format() != null ? settings.format() : taggedFormat(pairings);
        if (format == null) {
            format = recognise(table, meetings, total, rematches);
        }
        if (total == null && format == Format.ROUND_ROBIN) {
            total = assumedRounds(table, meetings, pairings, notes);
        }
        return new Schedule(format, total, rematches);
    }

    /** The rounds in which all meet once. */
    static int cycle(int participants) {
        return Math.max(1, participants - 1 + participants % 2);
    }

    private static Format recognise(Crosstable table, Meetings meetings, @Nullable Integer total, boolean rematches) {
        int size = table.size();
        if (size <= 2) {
            return size == 2 && (meetings.most() > 1 || table.lastRound() == 1) ? Format.MATCH : Format.UNKNOWN;
        }
        if (isRoundRobin(table, meetings, total)) {
            return Format.ROUND_ROBIN;
        }
        boolean tooShort = total != null && total < cycle(size);
        return !rematches && (size > LARGEST_ROUND_ROBIN || tooShort) ? Format.SWISS : Format.UNKNOWN;
    }

    private static boolean isRoundRobin(Crosstable table, Meetings meetings, @Nullable Integer total) {
        int cycle = cycle(table.size());
        long allPairs = (long) table.size() * (table.size() - 1) / 2;
        if (meetings.pairs() == allPairs && meetings.most() - meetings.fewest() <= 1) {
            return true;
        }
        if (total != null) {
            return total % cycle == 0 && meetings.most() <= total / cycle;
        }
        int last = table.lastRound();
        boolean nearlyAll =
                last >= cycle && 4 * meetings.pairs() >= 3 * allPairs && meetings.most() <= (last + cycle - 1) / cycle;
        return nearlyAll || BergerTables.fit(table);
    }

    private static @Nullable Integer assumedRounds(
            Crosstable table, Meetings meetings, Pairings pairings, Notes notes) {
        int cycle = cycle(table.size());
        int cycles = (int) Math.max(meetings.most(), pairings.numbered ? (table.lastRound() + cycle - 1) / cycle : 1);
        if (!pairings.playoff.isEmpty()) {
            return cycles * cycle;
        }
        if (cycles > 2 || (cycles == 1 && table.size() <= LARGEST_DOUBLE_ROUND_ROBIN) || !isOneGameARound(table)) {
            return null;
        }
        notes.add("Taken to be a " + (cycles == 1 ? "single" : "double") + " round-robin of " + cycles * cycle
                + " rounds.");
        return cycles * cycle;
    }

    static boolean isOneGameARound(Crosstable table) {
        return IntStream.range(0, table.size())
                .allMatch(i ->
                        table.row(i).stream().mapToInt(Cell::round).distinct().count()
                                == table.row(i).size());
    }

    private static @Nullable Integer taggedRounds(Pairings pairings) {
        String rounds = tag(pairings, "EventRounds");
        return rounds.matches("[1-9]\\d{0,2}") ? Integer.valueOf(rounds) : null;
    }

    /** ChessBase's words, as in {@code team-swiss} and {@code tourn (rapid)}. */
    private static @Nullable Format taggedFormat(Pairings pairings) {
        String type = tag(pairings, "EventType").toLowerCase(Locale.ROOT);
        if (type.contains("swiss")) {
            return Format.SWISS;
        }
        return type.contains("k.o.") || type.contains("schev") || type.contains("simul") ? Format.UNKNOWN : null;
    }

    private static String tag(Pairings pairings, String name) {
        return pairings.regular.stream()
                .map(game -> game.source() == null ? null : game.source().tag(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("")
                .strip();
    }

    /** Whether everyone is meant to play in every round, so that a round with no game is an absence. */
    boolean hasAbsences() {
        return format == Format.SWISS || (format == Format.UNKNOWN && !rematches);
    }
}
