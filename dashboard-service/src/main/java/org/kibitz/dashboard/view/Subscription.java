package org.kibitz.dashboard.view;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;

/**
 * What one client has yet to be sent: the state, {@code ready}, then changes. Only the changes count towards the
 * limit, since the state is turned into bytes no faster than the client takes it. Thread-safe.
 */
public final class Subscription {
    private final @Nullable String gameId;
    private final long maxBytes;
    private final Runnable wake;
    private final Queue<byte[]> changes = new ArrayDeque<>();

    /** Null before the state is known and after it has been sent. */
    private @Nullable Queue<Game> state;

    private long bytes;
    private boolean cutOff;

    /**
     * @param gameId null for all games
     * @param wake called when there is news, with locks held: it must return at once
     */
    public Subscription(@Nullable String gameId, long maxBytes, Runnable wake) {
        this.gameId = gameId;
        this.maxBytes = maxBytes;
        this.wake = wake;
    }

    /** The next whole events to send, or null if there are none now. */
    public synchronized byte @Nullable [] poll() {
        if (state != null) {
            Game game = state.poll();
            if (game != null) {
                return Frames.game(game);
            }
            state = null;
            return Frames.ready();
        }
        byte[] frames = changes.poll();
        bytes -= frames == null ? 0 : frames.length;
        return frames;
    }

    /** Whether the client fell too far behind. It gets nothing more, and its connection should be closed. */
    public synchronized boolean cutOff() {
        return cutOff;
    }

    @Nullable
    String gameId() {
        return gameId;
    }

    synchronized void begin(List<Game> games) {
        state = new ArrayDeque<>(games);
        wake.run();
    }

    /** Returns false if this cut the client off. */
    synchronized boolean offer(byte[] frames) {
        bytes += frames.length;
        if (bytes > maxBytes) {
            cutOff = true;
            state = null;
            changes.clear();
        } else {
            changes.add(frames);
        }
        wake.run();
        return !cutOff;
    }
}
