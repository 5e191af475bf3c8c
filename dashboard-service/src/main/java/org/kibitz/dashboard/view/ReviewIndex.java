package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.ReviewRequest.Priority;

/**
 * The games with moves that wait for review, on disk: by priority, then the newest first. A game's entry is written in
 * the same batch as what changes it, at most once in a batch. Any thread may read; a change needs the view's lock.
 */
final class ReviewIndex {
    private final Disk disk;
    private volatile Reviews.Backlog backlog;
    private volatile boolean served;

    private record Entry(Priority priority, Instant firstSeen, int plies) {
        static Entry unpack(Unpacker stored) {
            return new Entry(Priority.values()[stored.code()], stored.time(), stored.integer());
        }

        Packer pack() {
            return new Packer().code(priority.ordinal()).time(firstSeen).integer(plies);
        }

        boolean hasPlaceOf(@Nullable Entry other) {
            return other != null && priority == other.priority && firstSeen.equals(other.firstSeen);
        }

        /** The time is negated, so that the newest sorts first. */
        Packer orderKey(String gameId) {
            return Table.REVIEW_ORDER
                    .key()
                    .code(priority.ordinal())
                    .number(-firstSeen.getEpochSecond())
                    .integer(-firstSeen.getNano())
                    .rest(gameId);
        }
    }

    ReviewIndex(Disk disk) {
        this.disk = disk;
        long games = 0;
        long plies = 0;
        try (Rows rows = disk.rows(Table.REVIEW_GAMES.key())) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                games++;
                plies += Entry.unpack(rows.value()).plies();
            }
        }
        backlog = new Reviews.Backlog(games, plies);
    }

    Reviews.Backlog backlog() {
        return backlog;
    }

    /** Whether any eval instance takes requests. */
    boolean served() {
        return served;
    }

    void setServed(boolean served) {
        this.served = served;
    }

    List<Reviews.WaitingGame> first(int most) {
        List<Reviews.WaitingGame> games = new ArrayList<>();
        try (Rows rows = disk.rows(Table.REVIEW_ORDER.key())) {
            for (boolean more = rows.first(); more && games.size() < most; more = rows.next()) {
                Unpacker key = rows.key();
                Priority priority = Priority.values()[key.code()];
                key.number();
                key.integer();
                games.add(new Reviews.WaitingGame(key.restAsText(), priority));
            }
        }
        return games;
    }

    /** A game that was asked for keeps its place until it is done. */
    void update(Batch batch, HeldGame held) {
        Entry before = entry(held.id());
        replace(batch, held.id(), before, entryFor(held, before != null && before.priority() == Priority.ASKED));
    }

    void ask(Batch batch, HeldGame held) {
        replace(batch, held.id(), entry(held.id()), entryFor(held, true));
    }

    void remove(Batch batch, String gameId) {
        replace(batch, gameId, entry(gameId), null);
    }

    private static @Nullable Entry entryFor(HeldGame held, boolean asked) {
        AnalysedLine line = AnalysedLine.joined(held);
        List<Ply> waiting = line == null ? List.of() : line.awaitingReview();
        if (waiting.isEmpty()) {
            return null;
        }
        // The first moves of a game may come before its time control is known.
        Priority speed = waiting.get(waiting.size() - 1).summary().speed();
        return new Entry(asked ? Priority.ASKED : speed, held.place().firstSeen(), waiting.size());
    }

    private @Nullable Entry entry(String gameId) {
        byte[] stored = disk.get(Table.REVIEW_GAMES.key().rest(gameId));
        return stored == null ? null : Entry.unpack(new Unpacker(stored));
    }

    private void replace(Batch batch, String gameId, @Nullable Entry before, @Nullable Entry after) {
        if (before != null && !before.hasPlaceOf(after)) {
            batch.delete(before.orderKey(gameId));
        }
        if (after != null && !after.hasPlaceOf(before)) {
            batch.put(after.orderKey(gameId));
        }
        if (after != null) {
            batch.put(Table.REVIEW_GAMES.key().rest(gameId), after.pack()).then(() -> count(after, 1));
        } else if (before != null) {
            batch.delete(Table.REVIEW_GAMES.key().rest(gameId));
        }
        if (before != null) {
            batch.then(() -> count(before, -1));
        }
    }

    private void count(Entry entry, int sign) {
        Reviews.Backlog old = backlog;
        backlog = new Reviews.Backlog(old.games() + sign, old.plies() + (long) sign * entry.plies());
    }
}
