package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;
import org.kibitz.events.Json;

/** The searches of the whole archive. None takes the view's lock, so a long one holds up only whoever asked. */
final class Lookups {
    private final Holdings all;

    /** For each source, the game that was last found to be under way, which is likely to be so still. */
    private final Map<String, String> underWay = new ConcurrentHashMap<>();

    /** Gathers a page, and looks one further to know whether another follows. */
    private static final class Gathered<T> {
        private final int limit;
        private final List<T> items = new ArrayList<>();
        private @Nullable Cursor last;
        private @Nullable String next;

        Gathered(int limit) {
            this.limit = limit;
        }

        /** Returns whether it wants more. */
        boolean add(T item, Cursor place) {
            if (items.size() == limit) {
                next = requireNonNull(last).text();
                return false;
            }
            items.add(item);
            last = place;
            return true;
        }
    }

    Lookups(Holdings all) {
        this.all = all;
    }

    GameView.Page games(GameQuery query, ViewerScope scope) {
        Gathered<Shown> page = new Gathered<>(query.limit());
        String gameId = query.filter().gameId();
        Head named = gameId == null ? null : all.catalog().head(gameId);
        if (gameId == null) {
            all.catalog().search(search(query, scope), place -> add(page, place, query, scope));
        } else if (named != null && (query.after() == null || named.place().compareTo(query.after()) > 0)) {
            add(page, named.place(), query, scope);
        }
        return new GameView.Page(page.items, page.next);
    }

    GameView.Alerts alerts(AlertQuery query, ViewerScope scope) {
        Gathered<Alert> page = new Gathered<>(query.limit());
        Instant known = scope.now().minus(scope.viewer().delay());
        Instant before = query.before();
        Instant upTo = before == null || before.isAfter(known) ? known : previous(before);
        if (query.gameId() == null) {
            all.alerts().search(query.type(), upTo, (at, gameId) -> {
                boolean ofSource = gameId.equals(Change.NO_GAME);
                HeldGame held = ofSource ? null : all.find(gameId, scope.now());
                List<Raised> raised =
                        held != null ? held.alerts() : all.alerts().aboutSources();
                return raised.stream()
                        .filter(each -> each.at().equals(at))
                        .allMatch(each -> add(page, each, held, query, scope));
            });
        } else {
            HeldGame held = all.find(query.gameId(), scope.now());
            List<Raised> raised = new ArrayList<>(held == null ? List.of() : held.alerts());
            raised.sort(Comparator.comparing(Raised::at).reversed());
            for (Raised each : raised) {
                if (!each.at().isAfter(upTo) && !add(page, each, held, query, scope)) {
                    break;
                }
            }
        }
        return new GameView.Alerts(page.items, page.next);
    }

    List<Appearance> appearances(String player, Instant now) {
        Filter filter = new Filter(null, null, null, null, null, player, null);
        List<Appearance> found = new ArrayList<>();
        for (Cursor place : all.catalog().all(Terms.of(filter))) {
            HeldGame held = all.find(place.gameId(), now);
            Head head = held == null ? all.catalog().head(place.gameId()) : null;
            if (head != null && head.deleted()) {
                found.add(Appearance.erased(place));
            } else if (held != null && filter.matches(held.tags(), all.rules().labels())) {
                Duration least = all.rules().leastDelay(held.tags().source());
                found.add(
                        new Appearance(held.newest().game(), !least.isZero() && !held.overBy(now.minus(least)), false));
            }
        }
        return found;
    }

    /** Whether a result that ingest got at that time is still within its game's minimum delay. */
    boolean withinDelay(String gameId, Instant finishedAt, Instant now) {
        Duration longest = all.rules().longestDelay();
        if (longest.isZero() || !finishedAt.isAfter(now.minus(longest))) {
            return false;
        }
        HeldGame held = all.cache().find(gameId);
        Head erased = held == null ? all.catalog().head(gameId) : null;
        Duration delay;
        if (held != null) {
            delay = all.rules().leastDelay(held.tags().source());
        } else if (erased != null) {
            delay = all.rules().leastDelays().longest(source -> erased.terms().contains(Terms.source(source)));
        } else {
            // An older game has expired, and so come through its delay. A newer one has yet to arrive, from any source.
            delay = finishedAt.isAfter(now.minus(all.retention()))
                    ? longest
                    : all.rules().leastDelay(null);
        }
        return !delay.isZero() && finishedAt.isAfter(now.minus(delay));
    }

    /** Whether the source has a game that the public has yet to see the end of. */
    boolean hasGameUnderWay(String source, Instant now) {
        Instant seen = now.minus(all.rules().leastDelay(source));
        Predicate<String> open = gameId -> {
            HeldGame held = all.find(gameId, now);
            return held != null && source.equals(held.tags().source()) && !held.overBy(seen);
        };
        String known = underWay.get(source);
        if (known == null || !open.test(known)) {
            underWay.remove(source);
            Set<Long> terms = Terms.of(new Filter(null, source, null, null, null, null, null));
            terms.add(Terms.OPEN);
            all.catalog().search(new Catalog.Search(terms, null, Instant.MAX, seen), place -> {
                if (open.test(place.gameId())) {
                    underWay.put(source, place.gameId());
                }
                return !underWay.containsKey(source);
            });
        }
        return underWay.containsKey(source);
    }

    private Catalog.Search search(GameQuery query, ViewerScope scope) {
        Filter filter = query.filter();
        Set<Long> terms = Terms.of(filter);
        // The index has sources' names, and no labels.
        if (filter.source() != null && all.rules().labels().isLabel(filter.source())) {
            terms.remove(Terms.source(filter.source()));
        }
        boolean indexed = all.termsMigration().done();
        if (!indexed && filter.round() != null) {
            terms.remove(Terms.round(filter.round()));
        }
        if (indexed && query.result() != null) {
            terms.add(Terms.result(query.result()));
        }
        if (query.status() != null && query.status() != GameQuery.Status.FINISHED) {
            terms.add(Terms.OPEN);
        }
        Duration asked = scope.viewer().delay();
        return new Catalog.Search(
                terms,
                query.after(),
                asked.isZero() ? Instant.MAX : scope.now().minus(asked),
                scope.now().minus(Collections.max(all.rules().delays(scope.viewer()))));
    }

    /** Returns whether the page wants more. */
    private boolean add(Gathered<Shown> page, Cursor place, GameQuery query, ViewerScope scope) {
        HeldGame held = all.find(place.gameId(), scope.now());
        GameSnapshot moment = held == null ? null : scope.newest(held);
        return held == null
                || moment == null
                || !query.matches(moment, scope.time(held), all.rules().labels())
                || page.add(scope.show(held, moment), place);
    }

    /**
     * Returns whether the page wants more.
     *
     * @param held null for an alert about a source
     */
    private boolean add(
            Gathered<Alert> page, Raised raised, @Nullable HeldGame held, AlertQuery query, ViewerScope scope) {
        if (held == null ? !scope.viewer().seesSources() : scope.joined(held) == null) {
            return true;
        }
        Change change = held == null
                ? raised.asOf(scope.time(raised.source()), Change.NO_GAME)
                : raised.asOf(scope.time(held), held.id());
        byte[] json = change == null ? null : all.json(change);
        Alert alert = json == null ? null : Json.read(json, Alert.class);
        return alert == null || !query.matches(alert) || page.add(alert, new Cursor(raised.at(), "alerts"));
    }

    private static Instant previous(Instant time) {
        return time.equals(Instant.MIN) ? time : time.minusNanos(1);
    }
}
