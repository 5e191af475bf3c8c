package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;

/**
 * All alerts in the order raised, on disk, and those about sources, which no game holds. No two have the same time. Any
 * thread may read; changes need the view's lock.
 */
final class AlertBoard {
    /** For one game, and for all the sources together. */
    static final int MOST = 1_000;

    private final Disk disk;
    private final Archive archive;
    private volatile List<Raised> aboutSources;

    AlertBoard(Disk disk, Archive archive) {
        this.disk = disk;
        this.archive = archive;
        this.aboutSources = archive.alertsAboutSources();
    }

    /** Oldest first. */
    List<Raised> aboutSources() {
        return aboutSources;
    }

    boolean taken(Instant time) {
        return disk.get(key(null, time)) != null;
    }

    void list(Batch batch, Raised alert, String gameId) {
        batch.put(key(null, alert.at()), new Packer().rest(gameId))
                .put(key(alert.type(), alert.at()), new Packer().rest(gameId));
    }

    void unlist(Batch batch, Raised alert) {
        batch.delete(key(null, alert.at())).delete(key(alert.type(), alert.at()));
    }

    void holdAboutSource(Batch batch, Raised alert) {
        disk.write(batch.then(() -> aboutSources = alert.addTo(aboutSources)));
    }

    /** Drops the alerts about sources that are too many, or were raised by that time. */
    void expire(Instant time) {
        while (aboutSources.size() > MOST
                || (!aboutSources.isEmpty() && !aboutSources.get(0).at().isAfter(time))) {
            Batch batch = new Batch();
            Raised oldest = aboutSources.get(0);
            unlist(batch, oldest);
            oldest.changes(Change.NO_GAME).forEach(change -> archive.remove(batch, change));
            disk.write(batch.then(() -> aboutSources = List.copyOf(aboutSources.subList(1, aboutSources.size()))));
        }
    }

    /**
     * Goes through the alerts that were raised up to a time, newest first.
     *
     * @param type null for all
     * @param reader is given when each was raised and its game, and returns whether it wants more
     */
    void search(@Nullable String type, Instant upTo, BiPredicate<Instant, String> reader) {
        try (Rows rows = disk.rows(Table.ALERTS.key().number(Terms.alerts(type)))) {
            boolean more = rows.atOrBefore(new Packer().time(upTo));
            while (more && reader.test(rows.key().time(), rows.value().restAsText())) {
                more = rows.previous();
            }
        }
    }

    private static Packer key(@Nullable String type, Instant time) {
        return Table.ALERTS.key().number(Terms.alerts(type)).time(time);
    }
}
