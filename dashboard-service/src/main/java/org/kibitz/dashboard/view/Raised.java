package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When an alert stood. Its words are in the journal.
 *
 * @param source null unless it is about a source
 * @param withdrawnAt null while it stands
 */
record Raised(
        String id,
        String type,
        @Nullable String source,
        Instant at,
        @Nullable Instant withdrawnAt) {

    static @Nullable Raised find(List<Raised> alerts, String id) {
        return alerts.stream().filter(each -> each.id.equals(id)).findAny().orElse(null);
    }

    /** The alerts with this one, which withdraws one that has its id. */
    List<Raised> addTo(List<Raised> alerts) {
        List<Raised> all = new ArrayList<>(alerts);
        Raised known = find(alerts, id);
        if (known == null) {
            all.add(this);
        } else {
            all.set(all.indexOf(known), new Raised(id, known.type, known.source, known.at, at));
        }
        return List.copyOf(all);
    }

    /** Its raising, and its withdrawal if there is one. */
    List<Change> changes(String gameId) {
        Change raising = new Change(at, Kind.ALERT, gameId);
        return withdrawnAt == null ? List.of(raising) : List.of(raising, new Change(withdrawnAt, Kind.ALERT, gameId));
    }

    /** The change that has the alert as it was then; null before it was raised. */
    @Nullable
    Change asOf(Instant time, String gameId) {
        if (at.isAfter(time)) {
            return null;
        }
        return new Change(withdrawnAt == null || withdrawnAt.isAfter(time) ? at : withdrawnAt, Kind.ALERT, gameId);
    }

    boolean stands(Instant time) {
        return !at.isAfter(time) && (withdrawnAt == null || withdrawnAt.isAfter(time));
    }
}
