package org.kibitz.dashboard.view;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one client has yet to be sent: the state, {@code ready}, then changes. Only the changes count towards the
 * limit, since the state is turned into bytes no faster than the client takes it. Thread-safe.
 */
public final class Subscription {
    private final long maxBytes;
    private final Runnable wake;
    private final Queue<Supplier<byte[]>> state = new ArrayDeque<>();
    private final Queue<Queued> changes = new ArrayDeque<>();
    private long bytes;
    private boolean cutOff;

    private record Queued(int size, Supplier<byte[]> frame) {}

    /** @param wake called when there is news, with locks held: it must return at once */
    public Subscription(long maxBytes, Runnable wake) {
        this.maxBytes = maxBytes;
        this.wake = wake;
    }

    /** The next whole event to send, or null if there is none now. */
    public byte @Nullable [] poll() {
        Supplier<byte[]> next = next();
        return next == null ? null : next.get();
    }

    /** Whether the client fell too far behind. It gets nothing more, and its connection should be closed. */
    public synchronized boolean cutOff() {
        return cutOff;
    }

    /** Drops all that is unsent, which may show what has been hidden since. */
    synchronized void begin(List<Supplier<byte[]>> frames) {
        clear();
        state.addAll(frames);
        wake.run();
    }

    /** @param frame shared with other clients */
    synchronized void offer(@Nullable String id, byte[] frame) {
        if (cutOff) {
            return;
        }
        bytes += frame.length;
        if (bytes > maxBytes) {
            cutOff = true;
            clear();
        } else {
            changes.add(new Queued(frame.length, () -> id == null ? frame : Frames.withId(id, frame)));
        }
        wake.run();
    }

    private synchronized @Nullable Supplier<byte[]> next() {
        if (!state.isEmpty() || changes.isEmpty()) {
            return state.poll();
        }
        Queued next = changes.remove();
        bytes -= next.size();
        return next.frame();
    }

    private void clear() {
        state.clear();
        changes.clear();
        bytes = 0;
    }
}
