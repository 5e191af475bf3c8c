package org.kibitz.ingest.manage;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.http.Problem;
import org.kibitz.ingest.SourceSpec;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.source.SourceStatus.State;

/** Answers the operator's requests to list, add, change and remove sources. Thread-safe. */
public final class SourceService {
    /** Each has a thread, and a line in every status report. */
    static final int MAX_SOURCES = 200;

    public record SourceList(List<SourceView> sources) {}

    /** @param created false if the source was there already */
    public record Added(SourceView source, boolean created) {}

    private final SourceCoordinator coordinator;
    private final SourceStore store;
    private final SourceAllowlist allowlist;
    private final Timeline time;

    public SourceService(SourceCoordinator coordinator, SourceStore store, SourceAllowlist allowlist, Timeline time) {
        this.coordinator = coordinator;
        this.store = store;
        this.allowlist = allowlist;
        this.time = time;
    }

    public SourceList list() {
        store.awaitLoaded();
        return new SourceList(coordinator.list());
    }

    /** @param key a source's id or name */
    public SourceView get(String key) {
        SourceView view = find(key);
        if (view == null) {
            throw Problem.notFound("no source has this id or name; GET /api/sources lists them");
        }
        return view;
    }

    /** Adds a source, or changes the settings of one that is there. One that has failed is tried again. */
    public synchronized Added add(byte[] body) {
        try {
            return add(new SourceRequest(body));
        } catch (SourceAllowlist.NotAllowed e) {
            throw Problem.of(403, e.getMessage());
        } catch (IllegalArgumentException e) {
            throw Problem.badRequest(e.getMessage());
        }
    }

    private Added add(SourceRequest request) {
        // A listed name can lack the source's password or query, and a configured source need not be an allowed one.
        SourceView known = find(request.source());
        SourceSpec spec =
                known != null && known.status().state() != State.STOPPED ? null : allowlist.parse(request.source());
        String name = spec != null
                ? spec.listedName()
                : Objects.requireNonNull(known).status().name();
        SourceView old = find(name);
        if (old == null && coordinator.list().size() >= MAX_SOURCES) {
            throw Problem.of(409, "there are " + MAX_SOURCES + " sources already; remove one first");
        }
        SourceEntry was = Objects.requireNonNullElse(coordinator.entry(name), SourceEntry.unset(name));
        boolean created = old == null || old.status().state() == State.STOPPED;
        boolean afresh = old == null || old.status().state() == State.FAILED;
        store.store(
                name,
                new SourceEntry(
                        name,
                        spec == null || (old != null && old.configured()) ? was.source() : spec.toString(),
                        request.timeControl(was.timeControl()),
                        request.minDelayMs(was.minDelayMs()),
                        afresh ? time.now() : was.startedAt(),
                        request.label(was.label())));
        return new Added(get(name), created);
    }

    /** @param key a source's id or name */
    public synchronized void remove(String key) {
        SourceView view = get(key);
        String name = view.status().name();
        if (view.configured()) {
            throw Problem.of(
                    409, name + " is on the command line or in kibitz.ingest.sources; take it out there and restart");
        }
        store.store(name, null);
    }

    private @Nullable SourceView find(String key) {
        return list().sources().stream()
                .filter(view -> view.id().equals(key) || view.status().name().equals(key))
                .findFirst()
                .orElse(null);
    }
}
