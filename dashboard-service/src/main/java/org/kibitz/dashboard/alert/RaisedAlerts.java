package org.kibitz.dashboard.alert;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.kibitz.dashboard.alert.AlertState.Entry;
import org.kibitz.events.Alert;
import org.kibitz.events.Topic;
import org.kibitz.stage.Outbox;

/** One game's alerts. It publishes each change to them. */
final class RaisedAlerts {
    private static final int MOST = 200;

    private final List<Entry> entries;
    private final Outbox out;

    RaisedAlerts(List<Entry> stored, Outbox out) {
        this.entries = new ArrayList<>(stored);
        this.out = out;
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    List<Alert> standing(String type) {
        return entries.stream()
                .filter(entry -> entry.stands() && entry.alert().type().equals(type))
                .map(Entry::alert)
                .toList();
    }

    /** How many of that type the ply has had, withdrawn ones included. */
    long count(String type, int ply) {
        return entries.stream()
                .filter(entry -> entry.alert().type().equals(type) && ply(entry.alert()) == ply)
                .count();
    }

    void raise(Alert alert) {
        if (entries.size() < MOST || alert.type().equals(Alert.STUCK)) {
            entries.add(new Entry(alert, true, false));
            out.publish(Topic.ALERTS, alert);
        }
    }

    /** Records an alert without publishing it, so that its cause does not raise one later. */
    void note(Alert alert) {
        if (entries.size() < MOST) {
            entries.add(new Entry(alert, false, false));
        }
    }

    /** Publishes the alert again if its severity or evidence has changed. */
    void renew(Alert alert, AlertCandidate candidate) {
        if (candidate.severity() != alert.severity() || !candidate.evidence().equals(alert.evidence())) {
            Alert renewed = alert.renew(candidate.severity(), candidate.text(), candidate.evidence());
            entries.replaceAll(entry -> entry.alert().equals(alert) ? new Entry(renewed, true, false) : entry);
            out.publish(Topic.ALERTS, renewed);
        }
    }

    void withdraw(Predicate<Alert> which, Instant at) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.stands() && which.test(entry.alert())) {
                entries.set(i, new Entry(entry.alert(), false, entry.recovered()));
                out.publish(Topic.ALERTS, entry.alert().withdraw(at));
            }
        }
    }

    void withdrawAndForget(Predicate<Alert> which, Instant at) {
        withdraw(which, at);
        entries.removeIf(entry -> which.test(entry.alert()));
    }

    /** Whether the player of this ply has had a time-trouble alert, and not recovered since. */
    boolean inTimeTrouble(int ply) {
        return entries.stream().anyMatch(entry -> isTimeTroubleOfMover(entry, ply) && !entry.recovered());
    }

    void recover(int ply) {
        entries.replaceAll(
                entry -> isTimeTroubleOfMover(entry, ply) ? new Entry(entry.alert(), entry.stands(), true) : entry);
    }

    static int ply(Alert alert) {
        return requireNonNull(alert.ply());
    }

    private static boolean isTimeTroubleOfMover(Entry entry, int ply) {
        return entry.alert().type().equals(Alert.TIME_TROUBLE) && (ply - ply(entry.alert())) % 2 == 0;
    }
}
