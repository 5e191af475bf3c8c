package org.kibitz.ingest.manage;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;
import org.kibitz.events.GameIds;
import org.kibitz.events.SourceLabels;
import org.kibitz.events.Update;
import org.kibitz.ingest.SourceSpec;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.source.RunningSources;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.source.SourceStatus;
import org.kibitz.ingest.source.SourceStatus.State;

/**
 * All instances' sources, and this instance's share of them. The oldest instance follows those added over HTTP, which
 * keeps them within one process's count of each site's limits. A configured source is followed by the oldest instance
 * that has it, since another may not see its files. Thread-safe.
 */
public final class SourceCoordinator {
    /** Makes a source to run once. */
    @FunctionalInterface
    public interface Maker {
        /** @param configured false if it came over HTTP, and so must keep to what is allowed */
        Source make(String source, boolean configured);
    }

    /** A change in any part starts the source afresh. */
    private record Plan(
            String source,
            boolean configured,
            @Nullable String timeControl,
            @Nullable Instant startedAt) {}

    private final String self;
    private final Map<String, String> configured = new LinkedHashMap<>();
    private final Maker maker;
    private final RunningSources sources;
    private final Peers peers;
    private final StallAlerts stalls;
    private final Map<String, SourceEntry> entries = new ConcurrentHashMap<>();
    private final Map<String, Plan> followed = new HashMap<>();

    /**
     * @param self a name that no other instance has or had
     * @param stallAfter how long a source must fail before that is an alert
     * @param alerts false if the alert was not taken
     */
    public SourceCoordinator(
            String self,
            List<SourceSpec> configured,
            Maker maker,
            RunningSources sources,
            Duration stallAfter,
            Predicate<Alert> alerts,
            Timeline time) {
        this.self = self;
        configured.forEach(spec -> this.configured.put(spec.listedName(), spec.toString()));
        this.maker = maker;
        this.sources = sources;
        this.peers = new Peers(self);
        this.stalls = new StallAlerts(stallAfter, alerts, time);
    }

    /** This instance's name. */
    public String self() {
        return self;
    }

    /** Takes the next record of the sources topic; null removes. It takes effect with this one's next heartbeat. */
    public synchronized void stored(String name, @Nullable SourceEntry entry) {
        if (entry == null) {
            entries.remove(name);
        } else {
            entries.put(name, entry);
        }
    }

    /** Takes the next heartbeat in the log. Only on reading its own does an instance know that it is up to date. */
    public synchronized void heard(Heartbeat heartbeat, long position, long brokerTimeMs) {
        peers.heard(heartbeat, position, brokerTimeMs);
        if (!heartbeat.instance().equals(self)) {
            if (heartbeat.alerts() != null && !oldest()) {
                stalls.inherit(heartbeat.alerts());
            }
        } else if (!heartbeat.leaving()) {
            followShare();
            if (oldest()) {
                stalls.review(list().stream().map(SourceView::status).toList());
            }
        }
    }

    public synchronized Heartbeat heartbeat(boolean leaving) {
        List<String> names = List.copyOf(configured.keySet());
        return new Heartbeat(
                self, peers.rank(), names, sources.statuses(), oldest() ? stalls.standing() : null, leaving);
    }

    /** Every instance's sources, by name. */
    public synchronized List<SourceView> list() {
        Set<String> inConfiguration = configuredAnywhere();
        Set<String> names = new TreeSet<>(entries.keySet());
        names.addAll(inConfiguration);
        return names.stream()
                .map(name -> view(name, inConfiguration.contains(name)))
                .toList();
    }

    /** A pushed update, with the time control that the operator has set for its sender, if any. */
    public Update timed(Update pushed) {
        SourceEntry entry = entry(pushed.source());
        return entry == null ? pushed : Stamped.stamp(pushed, entry.name(), entry.timeControl());
    }

    /** Takes no lock, so that no push waits while a source is being stopped. */
    @Nullable
    SourceEntry entry(String name) {
        return entries.get(name);
    }

    private SourceView view(String name, boolean inConfiguration) {
        SourceEntry entry = entries.getOrDefault(name, SourceEntry.unset(name));
        Heartbeat owner = owner(name);
        List<SourceStatus> known =
                owner == null ? List.of() : owner.instance().equals(self) ? sources.statuses() : owner.following();
        State idle = inConfiguration || entry.source() != null ? State.WAITING : State.STOPPED;
        SourceStatus status = known.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElse(new SourceStatus(name, idle, 0, 0, null, null, null, null));
        return new SourceView(
                GameIds.digest(name),
                status,
                Objects.requireNonNullElse(entry.label(), SourceLabels.byDefault(name)),
                inConfiguration,
                entry.timeControl(),
                entry.minDelayMs(),
                owner == null ? null : owner.instance());
    }

    private void followShare() {
        for (String name : List.copyOf(followed.keySet())) {
            if (plan(name) == null) {
                followed.remove(name);
                // A source that only moves to another instance keeps its games.
                if (owner(name) == null) {
                    sources.release(name);
                } else {
                    sources.remove(name);
                }
            }
        }
        Set<String> names = new LinkedHashSet<>(configured.keySet());
        names.addAll(entries.keySet());
        for (String name : names) {
            Plan plan = plan(name);
            if (plan != null && !plan.equals(followed.put(name, plan))) {
                Source source = maker.make(plan.source(), plan.configured());
                sources.replace(name, new Stamped(source, name, plan.timeControl()));
            }
        }
    }

    /** Null unless it is this instance's to follow. */
    private @Nullable Plan plan(String name) {
        Heartbeat owner = owner(name);
        SourceEntry entry = entries.getOrDefault(name, SourceEntry.unset(name));
        String source = configured.containsKey(name) ? configured.get(name) : entry.source();
        return source == null || owner == null || !owner.instance().equals(self)
                ? null
                : new Plan(source, configured.containsKey(name), entry.timeControl(), entry.startedAt());
    }

    private @Nullable Heartbeat owner(String name) {
        List<Heartbeat> all = peers.byAge();
        SourceEntry entry = entries.get(name);
        return all.stream()
                .filter(peer -> peer.configured().contains(name))
                .findFirst()
                .orElse(all.isEmpty() || entry == null || entry.source() == null ? null : all.get(0));
    }

    private Set<String> configuredAnywhere() {
        Set<String> names = new HashSet<>(configured.keySet());
        peers.byAge().forEach(peer -> names.addAll(peer.configured()));
        return names;
    }

    private boolean oldest() {
        List<Heartbeat> all = peers.byAge();
        return !all.isEmpty() && all.get(0).instance().equals(self);
    }
}
