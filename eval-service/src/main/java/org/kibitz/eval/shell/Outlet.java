package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** A thread that delivers open work in the order it was added, and tells which offsets that has earned. */
final class Outlet {
    /** For what was sent already to be answered, so that it is not repeated. */
    private static final Duration STOP_WAIT = Duration.ofMillis(400);

    /** Offsets are earned only after a whole delivery, and a paced one is slow. */
    private static final int ENOUGH_TO_DELIVER = 256;

    private final Delivery delivery;
    private final Thread thread;
    private final Deque<Work> open = new ArrayDeque<>();
    private final Map<TopicPartition, OffsetAndMetadata> earned = new HashMap<>();
    private int size;
    private boolean stopped;
    private @Nullable Throwable failure;

    private Outlet(Delivery delivery, String name) {
        this.delivery = delivery;
        this.thread = new Thread(this::run, name);
    }

    static Outlet start(Delivery delivery, String name) {
        Outlet outlet = new Outlet(delivery, name);
        outlet.thread.setDaemon(true);
        outlet.thread.start();
        return outlet;
    }

    synchronized void add(Work work) {
        open.add(work);
        size += work.size();
        notifyAll();
    }

    /** The items that Kafka does not hold yet. */
    synchronized int size() {
        return size;
    }

    /**
     * Whether fewer than {@code limit} items are open, after waiting up to {@code patience} for that.
     *
     * @throws CancellationException if the engines were closed
     * @throws IllegalStateException if delivery has failed
     */
    synchronized boolean awaitRoom(int limit, Duration patience) throws InterruptedException {
        long end = System.nanoTime() + patience.toNanos();
        for (long left = patience.toMillis(); size >= limit && left > 0; left = (end - System.nanoTime()) / 1_000_000) {
            wait(left);
        }
        if (failure instanceof CancellationException closed) {
            throw closed;
        }
        if (failure != null) {
            throw new IllegalStateException("cannot deliver: " + failure, failure);
        }
        return size < limit;
    }

    /** The offsets earned since the last call. */
    synchronized Map<TopicPartition, OffsetAndMetadata> takeEarned() {
        Map<TopicPartition, OffsetAndMetadata> taken = Map.copyOf(earned);
        earned.clear();
        return taken;
    }

    /** Drops the work that is not sent yet, and withdraws its searches. */
    void stop() {
        List<Work> dropped;
        synchronized (this) {
            stopped = true;
            dropped = List.copyOf(open);
            notifyAll();
        }
        dropped.forEach(work -> work.outcomes().cancel(false));
        try {
            thread.join(STOP_WAIT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.interrupt();
    }

    private void run() {
        try {
            for (Work first = awaitWork(); first != null; first = awaitWork()) {
                List<Item> results = new ArrayList<>(first.awaitResults());
                // Whatever else is ready shares the round trip to the broker.
                List<Work> ready = readyWork();
                for (Work work : ready.subList(1, ready.size())) {
                    results.addAll(work.awaitResults());
                }
                delivery.deliver(results);
                finish(ready);
            }
        } catch (ExecutionException e) {
            fail(e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException | RuntimeException | Error e) {
            fail(e);
        }
    }

    private synchronized @Nullable Work awaitWork() throws InterruptedException {
        while (open.isEmpty() && !stopped) {
            wait();
        }
        return stopped ? null : open.peek();
    }

    private synchronized List<Work> readyWork() {
        List<Work> ready = new ArrayList<>();
        int items = 0;
        for (Work work : open) {
            boolean done = work.outcomes().isDone() && !work.outcomes().isCompletedExceptionally();
            if (!done || (items >= ENOUGH_TO_DELIVER && !work.items().isEmpty())) {
                break;
            }
            ready.add(work);
            items += work.items().size();
        }
        return ready;
    }

    private synchronized void finish(List<Work> delivered) {
        for (Work work : delivered) {
            open.remove();
            size -= work.size();
            earned.putAll(work.offsets());
        }
        notifyAll();
    }

    private synchronized void fail(Throwable cause) {
        failure = cause;
    }
}
