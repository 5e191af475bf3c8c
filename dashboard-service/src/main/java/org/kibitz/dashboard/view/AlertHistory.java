package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.Cursor;
import org.kibitz.dashboard.archive.DocumentKey;
import org.kibitz.dashboard.archive.StoredGame;

/**
 * When an alert was raised, renewed and withdrawn. Its words are in the archive.
 *
 * @param place its id and when Kafka got it, by which every instance lists it
 * @param versions oldest first
 */
record AlertHistory(Cursor place, List<ViewChange> versions) {
    /** For one game, and for all the sources together. */
    static final int MOST = 1_000;

    /** The alerts with one more message; the very same list if that is a repeat, or withdraws an unknown alert. */
    static List<AlertHistory> add(List<AlertHistory> alerts, ViewChange message, Instant written) {
        DocumentKey key = message.key();
        AlertHistory known = alerts.stream()
                .filter(each -> each.place.gameId().equals(key.alertId()))
                .findAny()
                .orElse(null);
        List<AlertHistory> all = new ArrayList<>(alerts);
        if (known == null && key.version() != DocumentKey.WITHDRAWN && alerts.size() < MOST) {
            all.add(new AlertHistory(new Cursor(written, key.alertId()), List.of(message)));
        } else if (known != null
                && known.versions.get(known.versions.size() - 1).key().version() < key.version()) {
            List<ViewChange> versions =
                    Stream.concat(known.versions.stream(), Stream.of(message)).toList();
            all.set(all.indexOf(known), new AlertHistory(known.place, versions));
        } else {
            return alerts;
        }
        return List.copyOf(all);
    }

    static List<AlertHistory> of(List<StoredGame.AlertVersion> stored) {
        List<AlertHistory> alerts = List.of();
        for (StoredGame.AlertVersion version : stored) {
            alerts = add(alerts, new ViewChange(version.at(), version.key(), version.source()), version.at());
        }
        return alerts;
    }

    @Nullable
    String source() {
        return versions.get(0).source();
    }

    /** The version that held then; null before it was raised. */
    @Nullable
    ViewChange asOf(Instant time) {
        return versions.stream()
                .filter(each -> !each.at().isAfter(time))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    boolean stands(Instant time) {
        ViewChange version = asOf(time);
        return version != null && version.key().version() != DocumentKey.WITHDRAWN;
    }
}
