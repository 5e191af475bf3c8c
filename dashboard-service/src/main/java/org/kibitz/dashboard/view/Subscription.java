package org.kibitz.dashboard.view;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What one client has yet to be sent: the state, {@code ready}, then changes. Only the changes count towards the
 * limit, since the state is turned into bytes no faster than the client takes it. Thread-safe; no call blocks.
 */
public final class Subscription {
    private static final System.Logger LOG = System.getLogger(Subscription.class.getName());
    private static final int BUILT_AT_ONCE = 32;

    private final long maxBytes;
    private final Runnable wake;
    private final Queue<Queued> queue = new ArrayDeque<>();
    private Executor builders = Runnable::run;
    private long bytes;
    private boolean building;
    private boolean cutOff;

    private record Queued(@Nullable String id, Frame frame, int counted) {}

    /** @param wake called when there is news, with locks held: it must return at once */
    public Subscription(long maxBytes, Runnable wake) {
        this.maxBytes = maxBytes;
        this.wake = wake;
    }

    /** The next whole events to send, or null if there are none now. */
    public synchronized byte @Nullable [] poll() {
        for (Queued next = queue.peek(); next != null; next = queue.peek()) {
            if (next.frame().bytes() == null && !building) {
                building = true;
                List<Frame> frames =
                        queue.stream().limit(BUILT_AT_ONCE).map(Queued::frame).toList();
                builders.execute(() -> build(frames));
            }
            byte[] built = next.frame().bytes();
            if (built == null) {
                return null;
            }
            queue.poll();
            bytes -= next.counted();
            if (built.length > 0) {
                return next.id() == null ? built : Frames.withId(next.id(), built);
            }
        }
        return null;
    }

    /** Whether the client fell too far behind, or would go on with a gap. Its connection should be closed. */
    public synchronized boolean cutOff() {
        return cutOff;
    }

    synchronized void buildOn(Executor executor) {
        builders = executor;
    }

    /** Drops all that is unsent, which may show what has been hidden since. */
    synchronized void begin(List<Frame> frames) {
        queue.clear();
        bytes = 0;
        frames.forEach(frame -> queue.add(new Queued(null, frame, 0)));
        wake.run();
    }

    synchronized void offer(@Nullable String id, Frame frame) {
        Queued queued = new Queued(id, frame, frame.size());
        bytes += queued.counted();
        queue.add(queued);
        update(bytes > maxBytes);
    }

    private void build(List<Frame> frames) {
        boolean failed = false;
        try {
            frames.forEach(Frame::build);
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.WARNING, "An event stream is closed: " + e);
            failed = true;
        }
        synchronized (this) {
            building = false;
            update(failed);
        }
    }

    private void update(boolean cut) {
        cutOff |= cut;
        if (cutOff) {
            queue.clear();
        }
        wake.run();
    }
}
