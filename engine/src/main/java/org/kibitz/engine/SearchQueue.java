package org.kibitz.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.SearchPriority.Urgency;

/**
 * The searches that are wanted and the cache of those that are done, under one lock, so that a search is always found in
 * one of them. Results are handed over outside the lock.
 *
 * <p>Jobs leave by {@link SearchPriority}. While fast games are live, long searches leave one engine free for them.
 */
final class SearchQueue {
    /** How long after a fast game's move an engine is kept free for the next. */
    static final Duration RESERVED = Duration.ofSeconds(5);

    private static final int LEAST_BETWEEN_PURGES = 4096;
    private static final Comparator<SearchJob> ORDER = Comparator.<SearchJob, Urgency>comparing(
                    job -> job.priority.urgency())
            .thenComparing(SearchJob::yieldsToProbes)
            .thenComparingLong(job -> job.priority.sinceNanos())
            .thenComparingLong(job -> job.number);

    private final int engines;
    private final LongSupplier nanoTime;
    private final @Nullable Cache<Search.Key, SearchResult> cache;
    private final NavigableSet<SearchJob> briefJobs = new TreeSet<>(ORDER);
    private final NavigableSet<SearchJob> longJobs = new TreeSet<>(ORDER);
    private final Set<SearchJob> longRunning = new HashSet<>();
    private final Map<Search.Key, SearchJob> unfinished = new HashMap<>();
    private final int[] sizes = new int[Urgency.values().length];
    private int purgeAt = LEAST_BETWEEN_PURGES;
    private long reservedUntil;
    private long jobs;
    private long hits;
    private int idle;
    private boolean closed;

    /** With a {@code cacheSize} of 0 nothing is kept or shared: each request is one search. */
    SearchQueue(int engines, long cacheSize, LongSupplier nanoTime) {
        this.engines = engines;
        this.nanoTime = nanoTime;
        this.reservedUntil = nanoTime.getAsLong();
        this.cache = cacheSize == 0
                ? null
                : Caffeine.newBuilder()
                        .maximumSize(cacheSize)
                        .executor(Runnable::run)
                        .build();
    }

    synchronized CompletableFuture<SearchResult> request(Search search, SearchPriority priority) {
        if (priority.urgency() == Urgency.LIVE) {
            reservedUntil = nanoTime.getAsLong() + RESERVED.toNanos();
        }
        CompletableFuture<SearchResult> result = new CompletableFuture<>();
        SearchResult cached = cache == null ? null : cache.getIfPresent(search.key());
        if (closed) {
            result.cancel(false);
        } else if (cached != null) {
            hits++;
            result.complete(cached);
        } else {
            purgeIfDue();
            jobFor(search, priority).waiters.add(result);
        }
        return result;
    }

    /** The next job for the engine that has just searched {@code ended}, or null if there is none just now. */
    synchronized @Nullable SearchJob pollAfter(SearchJob ended) {
        release(ended);
        return poll();
    }

    /** The next job, or null if there is none just now. */
    synchronized @Nullable SearchJob poll() {
        for (SearchJob job = first(); job != null; job = first()) {
            dequeue(job);
            if (job.isWanted()) {
                if (job.isLong()) {
                    longRunning.add(job);
                }
                return job;
            }
            unfinished.remove(job.search.key(), job);
        }
        return null;
    }

    /** Waits for the next job. Null means that the queue is closed. */
    synchronized @Nullable SearchJob take() throws InterruptedException {
        SearchJob job = poll();
        while (job == null && !closed) {
            idle++;
            try {
                // Nothing signals the end of a reservation.
                wait(longJobs.isEmpty() ? 0 : RESERVED.toMillis() / 10);
            } finally {
                idle--;
            }
            job = poll();
        }
        return job;
    }

    void complete(SearchJob job, SearchResult result) {
        synchronized (this) {
            release(job);
            unfinished.remove(job.search.key(), job);
            if (cache != null) {
                cache.put(job.search.key(), result);
            }
        }
        job.waiters.forEach(waiter -> waiter.complete(result));
    }

    void fail(SearchJob job, EngineException cause) {
        synchronized (this) {
            release(job);
            unfinished.remove(job.search.key(), job);
        }
        job.waiters.forEach(waiter -> waiter.completeExceptionally(cause));
    }

    synchronized int size(Urgency urgency) {
        return sizes[urgency.ordinal()];
    }

    /** The engines that wait for a job and have none coming. */
    synchronized int idle() {
        return Math.max(0, idle - size());
    }

    synchronized long hits() {
        return hits;
    }

    /** Cancels all that waits, and all later requests. */
    void close() {
        List<SearchJob> dropped;
        synchronized (this) {
            closed = true;
            dropped = waiting();
            dropped.forEach(this::dequeue);
            notifyAll();
        }
        dropped.forEach(SearchJob::cancel);
    }

    private @Nullable SearchJob first() {
        boolean reserved = nanoTime.getAsLong() - reservedUntil < 0;
        boolean mayRunLong = !reserved || longRunning.size() < Math.max(1, engines - 1);
        SearchJob brief = briefJobs.isEmpty() ? null : briefJobs.first();
        SearchJob lengthy = longJobs.isEmpty() || !mayRunLong ? null : longJobs.first();
        return brief == null || (lengthy != null && ORDER.compare(lengthy, brief) < 0) ? lengthy : brief;
    }

    private SearchJob jobFor(Search search, SearchPriority priority) {
        SearchJob job = unfinished.get(search.key());
        if (job == null) {
            job = new SearchJob(search, priority, jobs++);
            if (cache != null) {
                unfinished.put(search.key(), job);
            }
            enqueue(job);
            return job;
        }
        hits++;
        if (priority.urgency().compareTo(job.priority.urgency()) < 0 && dequeue(job)) {
            job.priority = priority;
            enqueue(job);
        }
        return job;
    }

    private void enqueue(SearchJob job) {
        (job.isLong() ? longJobs : briefJobs).add(job);
        sizes[job.priority.urgency().ordinal()]++;
        notifyAll();
    }

    /** False if an engine has it already. */
    private boolean dequeue(SearchJob job) {
        boolean waited = (job.isLong() ? longJobs : briefJobs).remove(job);
        if (waited) {
            sizes[job.priority.urgency().ordinal()]--;
        }
        return waited;
    }

    private void release(SearchJob job) {
        if (longRunning.remove(job) && !longJobs.isEmpty()) {
            notifyAll();
        }
    }

    /** Withdrawn jobs behind more urgent work might otherwise never come to the front to be dropped. */
    private void purgeIfDue() {
        if (size() < purgeAt) {
            return;
        }
        for (SearchJob job : waiting()) {
            if (!job.isWanted()) {
                dequeue(job);
                unfinished.remove(job.search.key(), job);
            }
        }
        purgeAt = 2 * size() + LEAST_BETWEEN_PURGES;
    }

    private int size() {
        return briefJobs.size() + longJobs.size();
    }

    private List<SearchJob> waiting() {
        List<SearchJob> all = new ArrayList<>(briefJobs);
        all.addAll(longJobs);
        return all;
    }
}
