package org.kibitz.engine;

import java.lang.System.Logger.Level;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one thread that talks to an engine process. It starts a new process when the last has failed. */
final class EngineWorker implements Runnable {
    private static final System.Logger LOG = System.getLogger(EngineWorker.class.getName());

    private final Supplier<UciEngine> starter;
    private final SearchQueue queue;
    private final AtomicLong searches = new AtomicLong();
    private final AtomicLong restarts = new AtomicLong();
    private volatile UciEngine engine;
    private volatile boolean stopped;
    private boolean broken;

    /** The job that comes next, and whether the engine is at work on it already. */
    private @Nullable SearchJob next;

    private boolean nextBegun;

    EngineWorker(UciEngine engine, Supplier<UciEngine> starter, SearchQueue queue) {
        this.engine = engine;
        this.starter = starter;
        this.queue = queue;
    }

    @Override
    public void run() {
        try {
            for (SearchJob job = queue.take(); job != null; job = next == null ? queue.take() : next) {
                serve(job);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            engine.close();
        }
    }

    void stop() {
        stopped = true;
        engine.close();
    }

    long searches() {
        return searches.get();
    }

    long restarts() {
        return restarts.get();
    }

    private void serve(SearchJob job) {
        boolean begun = nextBegun;
        next = null;
        nextBegun = false;
        try {
            SearchResult result = searchWithOneRetry(job, begun);
            searches.incrementAndGet();
            // The engine works on while the waiters' callbacks run.
            beginNext(job);
            queue.complete(job, result);
        } catch (EngineException e) {
            if (isStopping()) {
                // Not the position's fault: nobody may take this for a reason to fall back on a lesser tier.
                queue.close();
                job.cancel();
            } else {
                queue.fail(
                        job,
                        new EngineException(
                                "The engine failed twice on "
                                        + job.search.root().key() + ": " + e.getMessage(),
                                e));
            }
        }
    }

    private SearchResult searchWithOneRetry(SearchJob job, boolean begun) {
        try {
            return search(job, begun);
        } catch (EngineException first) {
            SearchResult result = search(job, false);
            if (!isStopping()) {
                LOG.log(Level.WARNING, "Restarted an engine: " + first.getMessage());
            }
            return result;
        }
    }

    private SearchResult search(SearchJob job, boolean begun) {
        if (broken) {
            restart();
        }
        try {
            if (!begun) {
                engine.begin(job.search);
            }
            return engine.finish(job.search);
        } catch (EngineException e) {
            discardEngine();
            throw e;
        }
    }

    private void beginNext(SearchJob ended) {
        SearchJob job = queue.pollAfter(ended);
        next = job;
        if (job != null) {
            try {
                engine.begin(job.search);
                nextBegun = true;
            } catch (EngineException e) {
                discardEngine();
            }
        }
    }

    private void discardEngine() {
        broken = true;
        engine.close();
    }

    private void restart() {
        if (!isStopping()) {
            engine = starter.get();
            restarts.incrementAndGet();
        }
        if (isStopping()) {
            engine.close();
            throw new EngineException("the pool is closed");
        }
        broken = false;
    }

    private boolean isStopping() {
        return stopped || EngineProcess.jvmStopping();
    }
}
