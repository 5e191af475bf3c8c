package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;

/** The newest alerts, in the order raised. Not thread-safe. */
final class AlertBoard {
    private static final int MOST = 10_000;

    private final Shelf shelf;
    private final Map<String, Raised> byId = new HashMap<>();
    private final NavigableMap<Instant, Raised> inOrder = new TreeMap<>();

    AlertBoard(Shelf shelf) {
        this.shelf = shelf;
    }

    /** Returns false for a repeat, or for the withdrawal of an alert that is not held. */
    boolean apply(Alert alert, Instant at) {
        Raised known = byId.get(alert.id());
        if (known != null || alert.withdrawn()) {
            return known != null && alert.withdrawn() && known.withdraw(alert, at);
        }
        Instant place = at;
        while (inOrder.containsKey(place)) {
            place = place.plusNanos(1);
        }
        Raised raised = new Raised(alert, place);
        byId.put(alert.id(), raised);
        inOrder.put(place, raised);
        ofItsGame(raised).add(raised);
        if (inOrder.size() > MOST) {
            Raised oldest = inOrder.pollFirstEntry().getValue();
            byId.remove(oldest.alert().id());
            ofItsGame(oldest).remove(oldest);
        }
        return true;
    }

    GameView.Alerts page(AlertQuery query, Filter filter, Sight sight) {
        List<Alert> alerts = new ArrayList<>();
        Instant last = null;
        NavigableMap<Instant, Raised> older = query.before() == null ? inOrder : inOrder.headMap(query.before(), false);
        for (Raised raised : older.descendingMap().values()) {
            Alert alert = seen(raised, filter, sight);
            if (alert == null || !query.matches(alert)) {
                continue;
            }
            if (last != null && alerts.size() == query.limit()) {
                return new GameView.Alerts(alerts, new Cursor(last, "alerts").text());
            }
            alerts.add(alert);
            last = raised.at();
        }
        return new GameView.Alerts(alerts, null);
    }

    private @Nullable Alert seen(Raised raised, Filter filter, Sight sight) {
        Alert alert = raised.alert();
        if (alert.gameId() == null) {
            return sight.viewer().seesSources() && filter.admitsSource(alert.source())
                    ? raised.asOf(sight.time(alert.source()))
                    : null;
        }
        HeldGame held = shelf.get(alert.gameId());
        Moment moment = held == null ? null : sight.joined(held);
        return held == null || moment == null || !filter.matches(moment.game()) ? null : raised.asOf(sight.time(held));
    }

    private List<Raised> ofItsGame(Raised raised) {
        String gameId = raised.alert().gameId();
        HeldGame held = gameId == null ? null : shelf.get(gameId);
        return held == null ? new ArrayList<>() : held.alerts();
    }
}
