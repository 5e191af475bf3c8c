package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.archive.TestDatabase;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Alert;
import org.kibitz.events.Topic;
import org.kibitz.http.AccessLevel;

/** A view on a database of its own, and a clock that the test moves. */
final class Rig implements AutoCloseable {
    final TestDatabase database;
    Instant now = Script.BEGINNING.plusSeconds(100);
    Duration retention = Duration.ofDays(30);
    ArchivedView view;

    private final long maxPlies;

    Rig() {
        this(10_000);
    }

    Rig(long maxPlies) {
        this(maxPlies, TestDatabase.Engine.SQLITE);
    }

    Rig(long maxPlies, TestDatabase.Engine engine) {
        this.maxPlies = maxPlies;
        database = new TestDatabase(engine);
        view = new ArchivedView(database.get(), maxPlies, retention, () -> now);
    }

    static Rig live() {
        return new Rig().caughtUp();
    }

    Rig caughtUp() {
        view.markCaughtUp();
        return this;
    }

    /** Loses all that is in memory. */
    void restart() {
        now = now.plusMillis(1);
        view = new ArchivedView(database.get(), maxPlies, retention, () -> now);
        view.markCaughtUp();
    }

    @Override
    public void close() throws Exception {
        database.close();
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
        AccessLevel level = query.contains("operator")
                ? AccessLevel.OPERATOR
                : query.contains("writer") ? AccessLevel.WRITE : AccessLevel.READ;
        view.subscribe(subscription, StreamQuery.of(Views.given(query), level), lastEventId);
        return subscription;
    }

    Alert alert(String id, String gameId) {
        Alert alert = new Alert(id, Alert.BLUNDER, false, gameId, 1, "club", "text", now, Alert.Severity.HIGH, null, 0);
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
        return new Viewer(Duration.ofSeconds(seconds), AccessLevel.READ);
    }

    static List<String> news(Subscription subscription) {
        return Views.brief(Views.read(subscription));
    }
}
