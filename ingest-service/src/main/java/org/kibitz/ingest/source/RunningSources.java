package org.kibitz.ingest.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.UpdateSink;

/** The sources that this process follows. One that fails leaves the others alone. Thread-safe. */
public final class RunningSources implements AutoCloseable {
    private static final long STOP_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Map<String, SourceRunner> runners = new LinkedHashMap<>();
    private final CountDownLatch go = new CountDownLatch(1);
    private final UpdateSink sink;
    private final Timeline time;
    private boolean closed;

    public RunningSources(UpdateSink sink, Timeline time) {
        this.sink = sink;
        this.time = time;
    }

    /** Follows a source from {@link #start()} on. False if the name is taken, or after {@link #close()}. */
    public boolean add(String name, Source source) {
        return add(name, source, sink);
    }

    private synchronized boolean add(String name, Source source, UpdateSink target) {
        if (closed || runners.containsKey(name)) {
            return false;
        }
        SourceRunner runner = new SourceRunner(name, source, target, time, go);
        runners.put(name, runner);
        runner.start();
        return true;
    }

    public void start() {
        go.countDown();
    }

    /** Stops a source and forgets it. False if there is none of that name. */
    public boolean remove(String name) {
        SourceRunner runner;
        synchronized (this) {
            runner = runners.remove(name);
        }
        if (runner != null) {
            stop(List.of(runner));
        }
        return runner != null;
    }

    /** Follows a source in place of the one of that name, if there is one, whose games become its own. */
    public void replace(String name, Source source, UnaryOperator<Update> change) {
        List<String> games = end(name);
        synchronized (this) {
            if (add(name, source, sink.applying(change))) {
                games.forEach(Objects.requireNonNull(runners.get(name))::remember);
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
        return runners.values().stream().map(SourceRunner::status).toList();
    }

    @Override
    public void close() {
        List<SourceRunner> all;
        synchronized (this) {
            closed = true;
            all = List.copyOf(runners.values());
        }
        stop(all);
    }

    /** Removes a source, and gives the games that it has sent. */
    private List<String> end(String name) {
        SourceRunner runner;
        synchronized (this) {
            runner = runners.get(name);
        }
        remove(name);
        return runner == null ? List.of() : runner.games();
    }

    private static void stop(List<SourceRunner> some) {
        some.forEach(SourceRunner::stop);
        long deadline = System.nanoTime() + STOP_NANOS;
        try {
            for (SourceRunner runner : some) {
                runner.awaitEnd(deadline);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
