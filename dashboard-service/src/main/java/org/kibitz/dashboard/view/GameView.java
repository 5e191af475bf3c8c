package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;

/**
 * What the API shows, built from the moves and the joined records. Look-ups give the newest that either topic has
 * brought; subscriptions follow the joined records alone. Thread-safe, and no call waits for a client.
 */
public final class GameView {
    private final Shelf shelf;
    private final Set<Subscription> subscriptions = new LinkedHashSet<>();
    private volatile boolean caughtUp;

    /** @param next the cursor for the following page; null on the last one */
    public record Page(List<Game> games, @Nullable String next) {}

    public GameView(long maxPlies) {
        shelf = new Shelf(maxPlies);
    }

    /**
     * @param from {@link Topic#MOVES} or {@link Topic#RECORDS}
     * @return false if the event was dropped, as a repeat or because its game is not held
     */
    public boolean accept(Topic from, GameEvent event) {
        byte[] json = Json.write(event);
        synchronized (this) {
            Game game = shelf.apply(from, event, json);
            if (game != null && from == Topic.RECORDS && caughtUp) {
                announce(event, json, game);
            }
            return game != null;
        }
    }

    /** Ends the rebuilding. Subscriptions have waited for this, so that history never reaches them as news. */
    public synchronized void markCaughtUp() {
        if (!caughtUp) {
            caughtUp = true;
            subscriptions.forEach(this::begin);
        }
    }

    public boolean caughtUp() {
        return caughtUp;
    }

    public synchronized Page page(GameQuery query) {
        List<Game> games = new ArrayList<>();
        Cursor last = null;
        for (HeldGame held : shelf.after(query.after())) {
            if (!query.matches(held.newest())) {
                continue;
            }
            if (last != null && games.size() == query.limit()) {
                return new Page(games, last.text());
            }
            games.add(held.newest());
            last = held.place();
        }
        return new Page(games, null);
    }

    /** The game object with its {@code records} as JSON, or null for a game that is not held. */
    public byte @Nullable [] gameWithRecords(String gameId) {
        Game game;
        List<byte[]> records;
        synchronized (this) {
            HeldGame held = shelf.get(gameId);
            if (held == null) {
                return null;
            }
            game = held.newest();
            records = held.records();
        }
        byte[] object = Json.write(game);
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        json.write(object, 0, object.length - 1);
        json.writeBytes(",\"records\":[".getBytes(UTF_8));
        for (int i = 0; i < records.size(); i++) {
            if (i > 0) {
                json.write(',');
            }
            json.writeBytes(records.get(i));
        }
        json.writeBytes("]}".getBytes(UTF_8));
        return json.toByteArray();
    }

    /** The state is taken under the same lock as changes are applied, so none falls between the two. */
    public synchronized void subscribe(Subscription subscription) {
        subscriptions.add(subscription);
        if (caughtUp) {
            begin(subscription);
        }
    }

    public synchronized void unsubscribe(Subscription subscription) {
        subscriptions.remove(subscription);
    }

    public synchronized int games() {
        return shelf.games();
    }

    public synchronized long plies() {
        return shelf.plies();
    }

    public synchronized int clients() {
        return subscriptions.size();
    }

    private void begin(Subscription subscription) {
        String only = subscription.gameId();
        Stream<HeldGame> held = only == null ? shelf.after(null).stream() : Stream.ofNullable(shelf.get(only));
        subscription.begin(held.map(HeldGame::joined).filter(Objects::nonNull).toList());
    }

    private void announce(GameEvent event, byte[] json, Game game) {
        List<Subscription> interested = subscriptions.stream()
                .filter(each -> each.gameId() == null || event.gameId().equals(each.gameId()))
                .toList();
        if (interested.isEmpty()) {
            return;
        }
        byte[] frames = Frames.change(event.messageType(), json, game);
        for (Subscription subscription : interested) {
            if (!subscription.offer(frames)) {
                subscriptions.remove(subscription);
            }
        }
    }
}
