package org.kibitz.ingest.manage;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;
import org.kibitz.ingest.source.SourceStatus;

/**
 * What an ingest instance tells the others, about once a second.
 *
 * @param rank the log position of its first heartbeat, so that the lowest is the oldest; null in that first one
 * @param configured the names of the sources in its configuration
 * @param following the sources that it follows now
 * @param alerts all the alerts that stand, from the oldest instance only
 * @param leaving whether this is its last
 */
public record Heartbeat(
        String instance,
        @Nullable Long rank,
        List<String> configured,
        List<SourceStatus> following,
        @Nullable List<Alert> alerts,
        boolean leaving) {
    public Heartbeat {
        Objects.requireNonNull(instance, "instance is missing");
        configured = List.copyOf(Objects.requireNonNull(configured, "configured is missing"));
        following = List.copyOf(Objects.requireNonNull(following, "following is missing"));
        alerts = alerts == null ? null : List.copyOf(alerts);
        if (configured.stream().anyMatch(String::isBlank)
                || following.stream().anyMatch(status -> status.name() == null || status.state() == null)) {
            throw new IllegalArgumentException("a source lacks its name or its state");
        }
    }
}
