package org.kibitz.eval.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.events.Mode;

/**
 * The searches that are wanted and the cache of those that are done, under one lock, so that a position is always found
 * in one of them. Live jobs leave first. Results are handed over outside the lock.
 */
final class JobQueue {
    private final String engine;
    private final int capacity;
    private final @Nullable Cache<CacheKey, SearchResult> cache;
    private final Deque<Job> live = new ArrayDeque<>();
    private final Deque<Job> backfill = new ArrayDeque<>();
    private final Map<String, Job> unfinished = new HashMap<>();
    private long hits;
    private int idle;
    private boolean closed;

    private record CacheKey(String position, String engine, int nodes) {}

    /** With a {@code cacheSize} of 0 nothing is kept or shared: each request is one search. */
    JobQueue(String engine, int capacity, long cacheSize) {
        this.engine = engine;
        this.capacity = capacity;
        this.cache = cacheSize == 0
                ? null
                : Caffeine.newBuilder()
                        .maximumSize(cacheSize)
                        .executor(Runnable::run)
                        .build();
    }

    /** Blocks while the lane is full. */
    synchronized CompletableFuture<SearchResult> request(Position position, String key, Mode lane)
            throws InterruptedException {
        Deque<Job> queue = queue(lane);
        while (!closed && queue.size() >= capacity && !queue.removeIf(this::dropIfUnwanted)) {
            wait();
        }
        CompletableFuture<SearchResult> result = new CompletableFuture<>();
        SearchResult cached = cache == null ? null : cache.getIfPresent(cacheKey(key));
        if (closed) {
            result.cancel(false);
        } else if (cached != null) {
            hits++;
            result.complete(cached);
        } else {
            jobFor(position, key, lane).waiters.add(result);
        }
        return result;
    }

    /** The next job, or null if there is none just now. */
    synchronized @Nullable Job poll() {
        while (!live.isEmpty() || !backfill.isEmpty()) {
            Deque<Job> queue = live.isEmpty() ? backfill : live;
            // Waking a blocked caller for every free place would cost a scan of the queue each time.
            if (queue.size() == capacity / 2 + 1) {
                notifyAll();
            }
            Job job = queue.remove();
            if (!dropIfUnwanted(job)) {
                job.taken = true;
                return job;
            }
        }
        return null;
    }

    /** Waits for the next job. Null means that the queue is closed. */
    synchronized @Nullable Job take() throws InterruptedException {
        Job job = poll();
        while (job == null && !closed) {
            idle++;
            try {
                wait();
            } finally {
                idle--;
            }
            job = poll();
        }
        return job;
    }

    void complete(Job job, SearchResult result) {
        synchronized (this) {
            unfinished.remove(job.key, job);
            if (cache != null) {
                cache.put(cacheKey(job.key), result);
            }
        }
        job.waiters.forEach(waiter -> waiter.complete(result));
    }

    void fail(Job job, EngineException cause) {
        synchronized (this) {
            unfinished.remove(job.key, job);
        }
        job.waiters.forEach(waiter -> waiter.completeExceptionally(cause));
    }

    synchronized int size(Mode lane) {
        return queue(lane).size();
    }

    /** The engines that wait for a job and have none coming. */
    synchronized int idle() {
        return Math.max(0, idle - live.size() - backfill.size());
    }

    synchronized long hits() {
        return hits;
    }

    /** Cancels all that waits, and all later requests. */
    void close() {
        List<Job> dropped = new ArrayList<>();
        synchronized (this) {
            closed = true;
            dropped.addAll(live);
            dropped.addAll(backfill);
            live.clear();
            backfill.clear();
            notifyAll();
        }
        dropped.forEach(Job::cancel);
    }

    private Job jobFor(Position position, String key, Mode lane) {
        Job job = unfinished.get(key);
        if (job == null) {
            job = new Job(position, key);
            if (cache != null) {
                unfinished.put(key, job);
            }
            enqueue(job, lane);
            return job;
        }
        hits++;
        if (lane == Mode.LIVE && !job.live && !job.taken) {
            // It stays in the backfill queue too, and is passed over there once taken.
            enqueue(job, lane);
        }
        return job;
    }

    private void enqueue(Job job, Mode lane) {
        job.live = lane == Mode.LIVE;
        queue(lane).add(job);
        notifyAll();
    }

    private boolean dropIfUnwanted(Job job) {
        if (!job.taken && !job.isWanted()) {
            job.taken = true;
            unfinished.remove(job.key, job);
        }
        return job.taken;
    }

    private Deque<Job> queue(Mode lane) {
        return lane == Mode.LIVE ? live : backfill;
    }

    private CacheKey cacheKey(String key) {
        return new CacheKey(key, engine, QuickSearch.NODES);
    }
}
