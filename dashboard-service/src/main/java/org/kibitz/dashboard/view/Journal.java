package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;

/**
 * Every change and its JSON, on disk by the time that the view learnt of it, for as long as its game is kept. All
 * streams are served from it, so a delay costs no memory. Any thread may read a text; all else needs the view's lock.
 */
final class Journal {
    /** The most changes that are gone through at once, since the view stands still meanwhile. */
    static final int MOST = 100_000;

    private static final Duration READ_AHEAD = Duration.ofSeconds(1);

    private final Disk disk;
    private final Map<Duration, Window> windows = new HashMap<>();

    /** @param source the game's or the alert's, at the time */
    record Entry(Change change, @Nullable String source) {
        Instant at() {
            return change.at();
        }
    }

    /** All the entries of a span of time, which the streams of one delay pass through together. */
    private static final class Window {
        private final Deque<Entry> entries;
        private final Instant upTo;
        private Instant after;

        Window(List<Entry> entries, Instant after, Instant upTo) {
            this.entries = new ArrayDeque<>(entries);
            this.after = after;
            this.upTo = upTo;
        }

        /** Returns false if the entry belongs before others. */
        boolean take(Entry entry) {
            if (entry.at().isAfter(upTo)) {
                return true;
            }
            Instant last = entries.isEmpty() ? after : entries.getLast().at();
            return entry.at().isAfter(last) && entries.add(entry);
        }

        List<Entry> pass(Instant from, Instant to) {
            after = from;
            while (!entries.isEmpty() && !entries.getFirst().at().isAfter(from)) {
                entries.removeFirst();
            }
            List<Entry> passed = new ArrayList<>(2);
            for (Entry entry : entries) {
                if (entry.at().isAfter(to)) {
                    break;
                }
                passed.add(entry);
            }
            return passed;
        }
    }

    Journal(Disk disk) {
        this.disk = disk;
    }

    /** @param json the event's data, with its kind, on one line */
    void add(Batch batch, Entry entry, byte[] json) {
        batch.put(key(Table.TEXTS, entry.change()), json)
                .put(key(Table.JOURNAL, entry.change()), new Packer().optionalText(entry.source()));
        if (!windows.isEmpty()) {
            batch.then(() -> windows.values().removeIf(window -> !window.take(entry)));
        }
    }

    void remove(Batch batch, Change change) {
        batch.delete(key(Table.TEXTS, change)).delete(key(Table.JOURNAL, change));
    }

    boolean has(Change change) {
        return disk.get(key(Table.JOURNAL, change)) != null;
    }

    /** Null once it has been removed. */
    byte @Nullable [] json(Change change) {
        return disk.get(key(Table.TEXTS, change));
    }

    @Nullable
    String text(Change change) {
        byte[] json = json(change);
        return json == null ? null : new String(json, UTF_8);
    }

    /** Null if there are more than {@link #MOST}. */
    @Nullable
    List<Entry> between(Instant after, Instant upTo) {
        List<Entry> entries = new ArrayList<>();
        try (Rows rows = disk.rowsUpTo(Table.JOURNAL.key(), new Packer().time(upTo))) {
            for (boolean more = rows.atOrAfter(new Packer().time(after.plusNanos(1))); more; more = rows.next()) {
                if (entries.size() == MOST) {
                    return null;
                }
                Unpacker key = rows.key();
                Change change = new Change(key.time(), Kind.of(key.code()), key.restAsText());
                entries.add(new Entry(change, rows.value().optionalText()));
            }
        }
        return entries;
    }

    /** The same for streams that move on in small steps: it goes to the disk about once a second for each delay. */
    @Nullable
    List<Entry> step(Duration delay, Instant after, Instant upTo) {
        Window window = windows.get(delay);
        if (window == null || window.after.isAfter(after) || window.upTo.isBefore(upTo)) {
            List<Entry> entries = between(after, upTo.plus(READ_AHEAD));
            if (entries == null) {
                return null;
            }
            window = new Window(entries, after, upTo.plus(READ_AHEAD));
            windows.put(delay, window);
        }
        return window.pass(after, upTo);
    }

    /** Lets go of what was read ahead, some of it for streams that have closed. */
    void forgetWindows() {
        windows.clear();
    }

    private static Packer key(Table table, Change change) {
        return table.key().time(change.at()).code(change.kind().code()).rest(change.gameId());
    }
}
