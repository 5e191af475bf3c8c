package org.kibitz.dashboard.view;

import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;

/**
 * Goes once through an archive that has no {@link ReviewIndex}, a game at a time, while the view is in use. It indexes
 * each game and adds the verdicts to its steps. Its place is stored, so it goes on after a restart. It needs the view's
 * lock.
 */
final class ReviewMigration {
    private final Holdings all;

    /** The id of the last game that is done, empty before the first; null once all are. */
    private @Nullable String after;

    ReviewMigration(Holdings all) {
        this.all = all;
        byte[] stored = all.disk().get(Table.REVIEW_MIGRATION.key());
        after = stored == null ? "" : new Unpacker(stored).optionalText();
        // A new archive is marked before its first game comes.
        if (stored == null && all.catalog().gameAfter("") == null) {
            next();
        }
    }

    /** Returns false if no game was left. */
    boolean next() {
        if (after == null) {
            return false;
        }
        String gameId = all.catalog().gameAfter(after);
        HeldGame held = gameId == null ? null : all.cache().find(gameId);
        Batch batch = new Batch();
        if (held != null) {
            all.archive().rewriteSteps(batch, held);
            all.reviewIndex().update(batch, held);
        }
        all.disk().write(batch.put(Table.REVIEW_MIGRATION.key(), new Packer().optionalText(gameId)));
        after = gameId;
        return gameId != null;
    }
}
