package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Unpacker;

/**
 * Where a game stands in the {@link Catalog}. It is written at the events that are not moves.
 *
 * @param since when the view learnt of the game
 * @param seq events up to this one are old news
 * @param due when it must next be looked at
 */
record Head(Cursor place, Instant since, long seq, Instant due, Set<Long> terms) {
    static Head unpack(String gameId, Unpacker stored, Duration retention) {
        Cursor place = new Cursor(stored.time(), gameId);
        Instant since = stored.time();
        long seq = stored.number();
        Instant due = stored.time().plus(retention);
        Set<Long> terms = new HashSet<>();
        while (stored.hasMore()) {
            terms.add(stored.number());
        }
        return new Head(place, since, seq, due, terms);
    }

    /** The due time is stored less the retention, so that it follows a change of that setting. */
    Packer pack(Duration retention) {
        Packer stored =
                new Packer().time(place.firstSeen()).time(since).number(seq).time(due.minus(retention));
        terms.forEach(stored::number);
        return stored;
    }

    /** Whether this is all that is left of a deleted game, by which its later events are known. */
    boolean deleted() {
        return terms.contains(Terms.DELETED);
    }

    Head dueAt(Instant time) {
        return new Head(place, since, seq, time, terms);
    }
}
