package org.kibitz.ingest.manage;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;
import org.kibitz.ingest.source.SourceStatus;

/**
 * What an instance tells the others about the sources that it follows, so that any of them can answer for all.
 *
 * @param alerts the open alerts, from the oldest instance only
 */
public record StatusReport(
        String instance,
        List<SourceStatus> following,
        @Nullable List<Alert> alerts) {
    public StatusReport {
        Objects.requireNonNull(instance, "instance is missing");
        following = List.copyOf(Objects.requireNonNull(following, "following is missing"));
        alerts = alerts == null ? null : List.copyOf(alerts);
        if (following.stream().anyMatch(status -> status.name() == null || status.state() == null)) {
            throw new IllegalArgumentException("a source lacks its name or its state");
        }
    }
}
