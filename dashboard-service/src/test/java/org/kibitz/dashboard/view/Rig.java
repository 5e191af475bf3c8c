package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.access.Level;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Alert;
import org.kibitz.events.Topic;

/** A view that has caught up, on a clock that the test moves. */
final class Rig {
    Instant now = Script.BEGINNING.plusSeconds(100);
    final GameView view = new GameView(10_000, () -> now);

    static Rig live() {
        Rig rig = new Rig();
        rig.view.markCaughtUp();
        return rig;
    }

    Script join(Script game) {
        Views.feed(view, Topic.MOVES, game.events());
        Views.join(view, game);
        return game;
    }

    void pass(int seconds) {
        now = now.plusSeconds(seconds).plusMillis(1);
        view.tick();
    }

    Subscription open(String query) {
        return open(query, null);
    }

    Subscription open(String query, String lastEventId) {
        Subscription subscription = new Subscription(1 << 20, () -> {});
        Level level = query.contains("operator") ? Level.OPERATOR : query.contains("writer") ? Level.WRITE : Level.READ;
        view.subscribe(subscription, StreamQuery.of(Views.given(query), level), lastEventId);
        return subscription;
    }

    Alert alert(String id, String gameId) {
        Alert alert = new Alert(id, Alert.BLUNDER, false, gameId, 1, "club", "text", now);
        view.accept(alert, now);
        return alert;
    }

    List<String> alerts(String query, Viewer viewer) {
        return view.alerts(AlertQuery.of(Views.given(query)), viewer).alerts().stream()
                .map(Alert::messageId)
                .toList();
    }

    List<String> games(String query, Viewer viewer) {
        return Views.ids(view.page(GameQuery.of(Views.given(query)), viewer));
    }

    static Viewer behind(int seconds) {
        return new Viewer(Duration.ofSeconds(seconds), Level.READ);
    }

    static List<String> news(Subscription subscription) {
        return Views.brief(Views.read(subscription));
    }
}
