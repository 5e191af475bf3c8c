package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;

/**
 * When an alert stood. Its words are in the journal.
 *
 * @param source null unless it is about a source
 * @param renewedAt when its words were replaced, oldest first
 * @param renewal the {@link Alert#renewal} of its newest words; 0 in a step that withdraws it
 * @param withdrawnAt null while it stands
 */
record Raised(
        String id,
        String type,
        @Nullable String source,
        Instant at,
        List<Instant> renewedAt,
        int renewal,
        @Nullable Instant withdrawnAt) {

    /** One message about an alert, to be {@linkplain #addTo added} to what is known. */
    static Raised step(String id, String type, @Nullable String source, Instant at, int renewal) {
        return new Raised(id, type, source, at, List.of(), renewal, null);
    }

    static @Nullable Raised find(List<Raised> alerts, String id) {
        return alerts.stream().filter(each -> each.id.equals(id)).findAny().orElse(null);
    }

    /** Whether the message renews or withdraws this alert, and is no repeat. */
    boolean changedBy(Alert message) {
        return withdrawnAt == null && (message.withdrawn() || message.renewal() > renewal);
    }

    /** The alerts with this step, which renews or withdraws one that has its id. */
    List<Raised> addTo(List<Raised> alerts) {
        List<Raised> all = new ArrayList<>(alerts);
        Raised known = find(alerts, id);
        if (known == null) {
            all.add(this);
        } else {
            all.set(all.indexOf(known), renewal == 0 ? known.withdrawn(at) : known.renewed(at, renewal));
        }
        return List.copyOf(all);
    }

    /** Its raising, its renewals, and its withdrawal if there is one. */
    List<Change> changes(String gameId) {
        return times().map(time -> new Change(time, Kind.ALERT, gameId)).toList();
    }

    Instant changedAt() {
        return times().reduce(at, (earlier, later) -> later);
    }

    /** The change that has the alert as it was then; null before it was raised. */
    @Nullable
    Change asOf(Instant time, String gameId) {
        return times().filter(each -> !each.isAfter(time))
                .reduce((earlier, later) -> later)
                .map(each -> new Change(each, Kind.ALERT, gameId))
                .orElse(null);
    }

    boolean stands(Instant time) {
        return !at.isAfter(time) && (withdrawnAt == null || withdrawnAt.isAfter(time));
    }

    private Raised withdrawn(Instant time) {
        return new Raised(id, type, source, at, renewedAt, renewal, time);
    }

    private Raised renewed(Instant time, int number) {
        List<Instant> times = Stream.concat(renewedAt.stream(), Stream.of(time)).toList();
        return new Raised(id, type, source, at, times, number, null);
    }

    private Stream<Instant> times() {
        return Stream.concat(Stream.concat(Stream.of(at), renewedAt.stream()), Stream.ofNullable(withdrawnAt));
    }
}
