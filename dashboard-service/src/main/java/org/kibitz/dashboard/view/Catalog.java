package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;

/**
 * The archive's indexes: games by id, by term and by when they are due. A game keeps every term that it ever had, so a
 * search finds all that a delayed viewer could see, and some more. Any thread may look up and search; all else needs the
 * view's lock.
 */
final class Catalog {
    private final Disk disk;
    private final Duration retention;
    private volatile long games;

    /** Nothing is due before this, so the deleted rows there need not be gone through again. */
    private Instant dueFrom;

    /**
     * @param begunBy leaves out the games that the view learnt of later
     * @param openAfter where {@link Terms#OPEN} is a term, leaves out the games that were over by then
     */
    record Search(Collection<Long> terms, @Nullable Cursor after, Instant begunBy, Instant openAfter) {
        static Search of(Collection<Long> terms) {
            return new Search(terms, null, Instant.MAX, Instant.MIN);
        }
    }

    Catalog(Disk disk, Duration retention) {
        this.disk = disk;
        this.retention = retention;
        dueFrom = Instant.MIN.plus(retention);
        byte[] count = disk.get(Table.COUNT.key());
        games = count == null ? 0 : new Unpacker(count).number();
    }

    long games() {
        return games;
    }

    @Nullable
    Head head(String gameId) {
        byte[] stored = disk.get(Table.HEADS.key().rest(gameId));
        return stored == null ? null : Head.unpack(gameId, new Unpacker(stored), retention);
    }

    /** The next id in the order of the ids; null after the last. */
    @Nullable
    String gameAfter(String gameId) {
        try (Rows rows = disk.rows(Table.HEADS.key())) {
            return rows.atOrAfter(new Packer().rest(gameId).code(0))
                    ? rows.key().restAsText()
                    : null;
        }
    }

    /**
     * At most once in a batch.
     *
     * @param before null for a new game
     * @param after null removes it
     */
    void replace(Batch batch, @Nullable Head before, @Nullable Head after) {
        boolean samePlace = before != null && after != null && before.place().equals(after.place());
        Set<Long> old = before != null && samePlace ? before.terms() : Set.of();
        Set<Long> kept = after != null && samePlace ? after.terms() : Set.of();
        if (before != null) {
            before.terms().stream()
                    .filter(term -> !kept.contains(term))
                    .forEach(term -> batch.delete(key(term, before.place())));
            batch.delete(dueKey(before))
                    .delete(Table.HEADS.key().rest(before.place().gameId()));
        }
        if (after != null) {
            after.terms().stream()
                    .filter(term -> !old.contains(term))
                    .forEach(term -> batch.put(key(term, after.place()), span(after, Instant.MAX)));
            batch.put(dueKey(after)).put(Table.HEADS.key().rest(after.place().gameId()), after.pack(retention));
            dueFrom = after.due().isBefore(dueFrom) ? after.due() : dueFrom;
        }
        long count = games + counted(after) - counted(before);
        if (count != games) {
            batch.put(Table.COUNT.key(), new Packer().number(count)).then(() -> games = count);
        }
    }

    /** For a game that has the term {@link Terms#OPEN}. */
    void openUntil(Batch batch, Head head, Instant overAt) {
        batch.put(key(Terms.OPEN, head.place()), span(head, overAt));
    }

    /** The games that are due, the longest first. */
    List<String> due(Instant now, int most) {
        List<String> ids = new ArrayList<>();
        if (dueFrom.isAfter(now)) {
            return ids;
        }
        try (Rows rows = disk.rowsUpTo(Table.DUE.key(), new Packer().time(now.minus(retention)))) {
            boolean more = rows.atOrAfter(new Packer().time(dueFrom.minus(retention)));
            dueFrom = more ? rows.key().time().plus(retention) : now;
            for (; more && ids.size() < most; more = rows.next()) {
                Unpacker key = rows.key();
                key.time();
                ids.add(key.restAsText());
            }
        }
        return ids;
    }

    /**
     * Goes through the games that have all the terms, in the order of the list. Each term's rows leap to where another's
     * have got, so the rarest term decides the cost.
     *
     * @param reader returns whether it wants more
     */
    void search(Search search, Predicate<Cursor> reader) {
        List<Rows> lists = new ArrayList<>();
        try {
            for (long term : search.terms().isEmpty() ? List.of(Terms.ANY) : search.terms()) {
                lists.add(disk.rows(Table.TERMS.key().number(term)));
            }
            byte[] sought = search.after() == null
                    ? new byte[0]
                    : place(new Packer(), search.after()).code(0).bytes();
            int agreed = 0;
            for (int turn = 0; ; turn = (turn + 1) % lists.size()) {
                byte[] found = leap(lists.get(turn), sought, search);
                if (found == null) {
                    return;
                }
                agreed = Arrays.equals(found, sought) ? agreed + 1 : 1;
                sought = found;
                if (agreed == lists.size()) {
                    Unpacker place = new Unpacker(found);
                    if (!reader.test(new Cursor(place.time(), place.restAsText()))) {
                        return;
                    }
                    sought = Arrays.copyOf(found, found.length + 1);
                    agreed = 0;
                }
            }
        } finally {
            lists.forEach(Rows::close);
        }
    }

    List<Cursor> all(Collection<Long> terms) {
        List<Cursor> places = new ArrayList<>();
        search(Search.of(terms), places::add);
        return places;
    }

    private static byte @Nullable [] leap(Rows rows, byte[] sought, Search search) {
        for (boolean more = rows.atOrAfter(new Packer().rest(sought)); more; more = rows.next()) {
            Unpacker span = rows.value();
            if (!span.time().isAfter(search.begunBy()) && span.time().isAfter(search.openAfter())) {
                return rows.key().rest();
            }
        }
        return null;
    }

    private static int counted(@Nullable Head head) {
        return head == null || head.deleted() ? 0 : 1;
    }

    private static Packer span(Head head, Instant until) {
        return new Packer().time(head.since()).time(until);
    }

    private static Packer key(long term, Cursor place) {
        return place(Table.TERMS.key().number(term), place);
    }

    private static Packer place(Packer key, Cursor place) {
        return key.time(place.firstSeen()).rest(place.gameId());
    }

    private Packer dueKey(Head head) {
        return Table.DUE
                .key()
                .time(head.due().minus(retention))
                .rest(head.place().gameId());
    }
}
