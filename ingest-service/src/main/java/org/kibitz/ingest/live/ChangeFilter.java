package org.kibitz.ingest.live;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.events.Update;
import org.kibitz.ingest.identity.GameRegistry;
import org.kibitz.ingest.identity.RetryingIdResolver;
import org.kibitz.ingest.source.Feed;

/** Passes on only the games that have changed, for a source that reads the same games again and again. */
public final class ChangeFilter {
    /** A fault stays the same one when the text above it grows. */
    private static final Pattern PLACE = Pattern.compile(":\\d+:( game \\d+)?");

    private static final int MAX_HELD = 2_000;

    private final Feed feed;
    private final GameRegistry registry;
    private final BoundedMap<SnapshotDigest> sent = new BoundedMap<>();
    private final BoundedMap<SnapshotDigest> corrected = new BoundedMap<>();
    private final BoundedMap<Boolean> said = new BoundedMap<>();
    private final Map<String, Update> held = new LinkedHashMap<>();

    public ChangeFilter(Feed feed) {
        this.feed = feed;
        this.registry = feed.registry();
    }

    /** For one pass through a file, whose games need their lasting ids before they are held. */
    public RetryingIdResolver reading(String file) {
        return new RetryingIdResolver(registry.resolver(file), feed);
    }

    public @Nullable SnapshotDigest last(String gameId) {
        return sent.get(gameId);
    }

    /** Whether this is, or leads up to, the line that the game's last correction replaced, and has left the new one. */
    public boolean outdated(String gameId, SnapshotDigest version) {
        SnapshotDigest old = corrected.get(gameId);
        SnapshotDigest now = sent.get(gameId);
        return old != null && now != null && old.covers(version) && !now.covers(version) && !version.covers(now);
    }

    /** Sends a game that comes by itself, under its lasting id. */
    public void send(Update snapshot) throws InterruptedException {
        Update identified = reading(snapshot.source()).identify(snapshot);
        hold(identified, SnapshotDigest.of(snapshot, 0));
        flush();
    }

    /** Sends the snapshot with the next {@link #flush()}, unless another of its game replaces it first. */
    public void hold(Update snapshot, SnapshotDigest version) throws InterruptedException {
        SnapshotDigest before = sent.put(snapshot.gameId(), version);
        if (before != null && !version.covers(before)) {
            corrected.put(snapshot.gameId(), before);
        }
        if (!version.sameAs(before)) {
            held.put(snapshot.gameId(), snapshot);
        }
        if (held.size() >= MAX_HELD) {
            flush();
        }
    }

    public void flush() throws InterruptedException {
        for (Update snapshot : held.values()) {
            feed.emit(snapshot);
        }
        held.clear();
    }

    /** @param game anything that tells this game from others with the same fault */
    public void badGame(String game, String message) {
        if (isNew(game + message)) {
            feed.badGame(message);
        }
    }

    public void warning(String message) {
        if (isNew(message)) {
            feed.warning(message);
        }
    }

    private boolean isNew(String message) {
        return said.put(GameIds.digest(PLACE.matcher(message).replaceAll("")), true) == null;
    }
}
