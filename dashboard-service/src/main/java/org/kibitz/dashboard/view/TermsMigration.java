package org.kibitz.dashboard.view;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.dashboard.rules.Rules;

/**
 * Goes once through an archive whose games lack the terms for their whole round and their result, and adds them while
 * the view is in use. Its place is stored, so it goes on after a restart.
 */
final class TermsMigration {
    private final Disk disk;
    private final Catalog catalog;
    private final GameCache cache;
    private final Rules rules;

    /** The id of the last game that is done, empty before the first; null once all are. */
    private volatile @Nullable String after;

    TermsMigration(Disk disk, Catalog catalog, GameCache cache, Rules rules) {
        this.disk = disk;
        this.catalog = catalog;
        this.cache = cache;
        this.rules = rules;
        byte[] stored = disk.get(Table.TERMS_MIGRATION.key());
        after = stored == null ? "" : new Unpacker(stored).optionalText();
        // A new archive is marked before its first game comes.
        if (stored == null && catalog.gameAfter("") == null) {
            next();
        }
    }

    /** Until then, a search must do without those terms. Any thread may ask. */
    boolean done() {
        return after == null;
    }

    /** Does one game. It needs the view's lock. */
    void next() {
        String last = after;
        String gameId = last == null ? null : catalog.gameAfter(last);
        Head head = gameId == null ? null : catalog.head(gameId);
        HeldGame held = gameId == null ? null : cache.find(gameId);
        Batch batch = new Batch();
        if (head != null && held != null) {
            Set<Long> terms = new HashSet<>(head.terms());
            terms.addAll(Terms.of(held.tags(), rules));
            catalog.replace(batch, head, new Head(head.place(), head.since(), head.seq(), head.due(), terms));
        }
        disk.write(batch.put(Table.TERMS_MIGRATION.key(), new Packer().optionalText(gameId)));
        after = gameId;
    }
}
