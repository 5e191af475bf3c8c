package org.kibitz.ingest.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.UpdateSink;

/** The sources that this process follows. One that fails leaves the others alone. Thread-safe. */
public final class RunningSources implements AutoCloseable {
    private static final long STOP_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Map<String, SourceRunner> followers = new LinkedHashMap<>();
    private final CountDownLatch go = new CountDownLatch(1);
    private final UpdateSink sink;
    private final Timeline time;
    private boolean closed;

    public RunningSources(UpdateSink sink, Timeline time) {
        this.sink = sink;
        this.time = time;
    }

    /** Follows a source from {@link #start()} on. False if the name is taken, or after {@link #close()}. */
    public synchronized boolean add(String name, Source source) {
        if (closed || followers.containsKey(name)) {
            return false;
        }
        SourceRunner follower = new SourceRunner(name, source, sink, time, go);
        followers.put(name, follower);
        follower.start();
        return true;
    }

    public void start() {
        go.countDown();
    }

    /** Stops a source and forgets it. False if there is none of that name. */
    public boolean remove(String name) {
        SourceRunner follower;
        synchronized (this) {
            follower = followers.remove(name);
        }
        if (follower != null) {
            stop(List.of(follower));
        }
        return follower != null;
    }

    /** Follows a source in place of the one of that name, if there is one, whose games become its own. */
    public void replace(String name, Source source) {
        List<String> games = end(name);
        synchronized (this) {
            if (add(name, source)) {
                games.forEach(Objects.requireNonNull(followers.get(name))::remember);
            }
        }
    }

    /** Stops a source for good, and then, in the background, says of each of its games that another may correct it. */
    public void release(String name) {
        List<String> games = end(name);
        Source releases = feed -> {
            for (String game : games) {
                feed.emit(Update.release(name, game, time.now()));
            }
        };
        new SourceRunner(name, releases, sink, time, go).start();
    }

    /** In the order added. */
    public synchronized List<SourceStatus> statuses() {
        return followers.values().stream().map(SourceRunner::status).toList();
    }

    @Override
    public void close() {
        List<SourceRunner> all;
        synchronized (this) {
            closed = true;
            all = List.copyOf(followers.values());
        }
        stop(all);
    }

    /** Removes a source, and gives the games that it has sent. */
    private List<String> end(String name) {
        SourceRunner follower;
        synchronized (this) {
            follower = followers.get(name);
        }
        remove(name);
        return follower == null ? List.of() : follower.games();
    }

    private static void stop(List<SourceRunner> some) {
        some.forEach(SourceRunner::stop);
        long deadline = System.nanoTime() + STOP_NANOS;
        try {
            for (SourceRunner follower : some) {
                follower.awaitEnd(deadline);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
