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

/**
 * A thread that delivers each game's work in the order it was added, and tells which offsets that has earned. No game
 * waits for another's searches.
 */
final class OrderedPublisher {
    /** For what was sent already to be answered, so that it is not repeated. */
    private static final Duration STOP_WAIT = Duration.ofMillis(400);

    /** Offsets are earned only after a whole delivery, and a paced one is slow. */
    private static final int ENOUGH_TO_DELIVER = 256;

    private final Delivery delivery;
    private final Thread thread;

    /** By game, the work that has not ended or is behind work that has not. */
    private final Map<String, Deque<Entry>> waiting = new HashMap<>();

    private final Deque<Entry> ready = new ArrayDeque<>();

    /** Ended, but behind its game's history. Its score goes out ahead of it. */
    private final List<Work> previews = new ArrayList<>();

    private final Deque<Poll> polls = new ArrayDeque<>();
    private final Map<TopicPartition, OffsetAndMetadata> earned = new HashMap<>();
    private int size;
    private boolean stopped;
    private @Nullable Throwable failure;

    private record Entry(Work work, Poll poll) {}

    /** The offsets that may be committed once Kafka holds the results of this poll and of all before it. */
    private static final class Poll {
        final Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        int undelivered;
    }

    private OrderedPublisher(Delivery delivery, String name) {
        this.delivery = delivery;
        this.thread = new Thread(this::run, name);
    }

    static OrderedPublisher start(Delivery delivery, String name) {
        OrderedPublisher publisher = new OrderedPublisher(delivery, name);
        publisher.thread.setDaemon(true);
        publisher.thread.start();
        return publisher;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is met when the work is delivered.
    synchronized void add(List<Work> works, Map<TopicPartition, OffsetAndMetadata> offsets) {
        Poll poll = new Poll();
        poll.offsets.putAll(offsets);
        poll.undelivered = works.size();
        polls.add(poll);
        size += works.size();
        for (Work work : works) {
            waiting.computeIfAbsent(work.gameId(), game -> new ArrayDeque<>()).add(new Entry(work, poll));
            work.outcome().whenComplete((outcome, cause) -> ended(work));
        }
        settlePolls();
    }

    /** The items that Kafka does not hold yet. */
    synchronized int size() {
        return size;
    }

    /**
     * Whether fewer than {@code limit} items are open, after waiting up to {@code timeout} for that.
     *
     * @throws CancellationException if the engines were closed
     * @throws IllegalStateException if delivery has failed
     */
    synchronized boolean awaitRoom(int limit, Duration timeout) throws InterruptedException {
        long end = System.nanoTime() + timeout.toNanos();
        for (long left = timeout.toMillis(); size >= limit && left > 0; left = (end - System.nanoTime()) / 1_000_000) {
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
        List<Entry> dropped = new ArrayList<>();
        synchronized (this) {
            stopped = true;
            waiting.values().forEach(dropped::addAll);
            notifyAll();
        }
        dropped.forEach(entry -> entry.work().outcome().cancel(false));
        try {
            thread.join(STOP_WAIT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.interrupt();
    }

    private synchronized void ended(Work work) {
        Deque<Entry> game = waiting.get(work.gameId());
        if (game == null) {
            return;
        }
        while (!game.isEmpty() && game.element().work().outcome().isDone()) {
            ready.add(game.remove());
        }
        if (game.isEmpty()) {
            waiting.remove(work.gameId());
        } else if (!work.isHistory() && game.element().work().isHistory()) {
            previews.add(work);
        }
        notifyAll();
    }

    private void run() {
        try {
            while (awaitWork()) {
                for (Work work : takePreviews()) {
                    delivery.preview(work.awaitResult());
                }
                // Whatever is ready shares the round trip to the broker.
                List<Entry> entries = takeReady();
                List<Item> results = new ArrayList<>();
                for (Entry entry : entries) {
                    results.add(entry.work().awaitResult());
                }
                delivery.deliver(results);
                finish(entries);
            }
        } catch (ExecutionException e) {
            fail(e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException | RuntimeException | Error e) {
            fail(e);
        }
    }

    /** False once it is stopped. */
    private synchronized boolean awaitWork() throws InterruptedException {
        while (ready.isEmpty() && previews.isEmpty() && !stopped) {
            wait();
        }
        return !stopped;
    }

    private synchronized List<Work> takePreviews() {
        List<Work> taken = List.copyOf(previews);
        previews.clear();
        return taken;
    }

    /** Failed work is taken alone, so that what came before it is still delivered. */
    private synchronized List<Entry> takeReady() {
        List<Entry> taken = new ArrayList<>();
        while (!ready.isEmpty()
                && taken.size() < ENOUGH_TO_DELIVER
                && (taken.isEmpty() || !ready.element().work().outcome().isCompletedExceptionally())) {
            taken.add(ready.remove());
        }
        return taken;
    }

    private synchronized void finish(List<Entry> delivered) {
        delivered.forEach(entry -> entry.poll().undelivered--);
        size -= delivered.size();
        settlePolls();
        notifyAll();
    }

    /** A poll that is done hands its offsets to the open one before it, or earns them if there is none. */
    private void settlePolls() {
        Map<TopicPartition, OffsetAndMetadata> heir = earned;
        for (var each = polls.iterator(); each.hasNext(); ) {
            Poll poll = each.next();
            if (poll.undelivered == 0) {
                heir.putAll(poll.offsets);
                each.remove();
            } else {
                heir = poll.offsets;
            }
        }
    }

    private synchronized void fail(Throwable cause) {
        failure = cause;
    }
}
