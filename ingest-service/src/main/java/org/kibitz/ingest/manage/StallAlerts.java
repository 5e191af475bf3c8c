package org.kibitz.ingest.manage;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.kibitz.events.Alert;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.source.SourceStatus;
import org.kibitz.ingest.source.SourceStatus.State;

/** Raises one alert when a source has failed or keeps failing, and withdraws it when it recovers or is removed. */
final class StallAlerts {
    private record Streak(boolean failing, long since) {}

    private final long stallAfterMs;
    private final Predicate<Alert> publish;
    private final Timeline time;
    private final Map<String, Alert> open = new HashMap<>();
    private final Map<String, Streak> streaks = new HashMap<>();

    /** @param publish false if the alert was not taken, which is then offered again */
    StallAlerts(Duration stallAfter, Predicate<Alert> publish, Timeline time) {
        this.stallAfterMs = stallAfter.toMillis();
        this.publish = publish;
        this.time = time;
    }

    List<Alert> open() {
        return List.copyOf(open.values());
    }

    /** Takes over the alerts of another instance, or of this one's last run. */
    void inherit(List<Alert> alerts) {
        open.clear();
        streaks.clear();
        alerts.forEach(alert -> open.put(String.valueOf(alert.source()), alert));
    }

    void review(List<SourceStatus> all) {
        Set<String> names = all.stream().map(SourceStatus::name).collect(Collectors.toSet());
        streaks.keySet().retainAll(names);
        List.copyOf(open.keySet()).stream()
                .filter(name -> !names.contains(name))
                .forEach(this::withdraw);
        all.forEach(this::review);
    }

    private void review(SourceStatus source) {
        State state = source.state();
        boolean failing = state == State.RETRYING || state == State.FAILED;
        Streak streak = streaks.merge(
                source.name(), new Streak(failing, time.millis()), (old, now) -> old.failing() == failing ? old : now);
        boolean lasting = time.millis() - streak.since() >= stallAfterMs;
        if (failing) {
            if ((lasting || state == State.FAILED) && !open.containsKey(source.name())) {
                raise(source);
            }
            return;
        }
        // A source that has just started is running, but keeps its alert until it has shown that it works.
        boolean untried = state == State.RUNNING && source.updates() == 0 && source.lastError() == null;
        if (lasting || !(untried || state == State.WAITING)) {
            withdraw(source.name());
        }
    }

    private void raise(SourceStatus source) {
        String text = (source.state() == State.FAILED ? "A source has failed: " : "A source keeps failing: ")
                + Objects.requireNonNullElse(source.lastError(), source.name());
        Alert alert = Alert.stalledSource(source.name(), text, time.now());
        if (publish.test(alert)) {
            open.put(source.name(), alert);
        }
    }

    private void withdraw(String name) {
        Alert alert = open.get(name);
        if (alert != null && publish.test(alert.withdraw(time.now()))) {
            open.remove(name);
        }
    }
}
