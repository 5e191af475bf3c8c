package org.kibitz.http;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Keeps readers from slowing live games or filling the heap. Their answers are made on a few threads of their own, behind
 * bounded queues, and share a budget of memory until they are sent. Past any bound the answer is 503. Pushes, event
 * streams and health checks do not pass through here.
 */
@Singleton
public class ReadLimiter {
    private static final int THREADS =
            Math.min(4, Math.max(1, Runtime.getRuntime().availableProcessors() / 4));
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
    private static final int BUDGET_BYTES = 32 << 20;

    /** Larger answers leave a quarter of the budget to those of up to this size. */
    private static final int SMALL_BYTES = 64 << 10;

    private final Queue lists = new Queue("kibitz-read-lists", 64);
    private final Queue items = new Queue("kibitz-read-items", 256);
    private long heldBytes;

    /** @param places for requests that wait or are being worked on. The later parts of an answer need none. */
    private record Queue(ExecutorService threads, Semaphore places) {
        Queue(String name, int places) {
            this(Executors.newFixedThreadPool(THREADS, work -> new Thread(work, name)), new Semaphore(places));
        }
    }

    /** Answers with many things. Lists have their own queue, so that polling them holds up no single game. */
    public Uni<Void> list(RoutingContext context, Supplier<Answer> work) {
        return answer(lists, context, work);
    }

    /** Answers with one thing, such as a game. */
    public Uni<Void> item(RoutingContext context, Supplier<Answer> work) {
        return answer(items, context, work);
    }

    /** Runs a read whose result is not the answer. The result comes on the request's event loop. */
    public <T> Future<T> read(RoutingContext context, Supplier<T> work) {
        return submit(items, context, work);
    }

    @PreDestroy
    void close() {
        lists.threads().shutdownNow();
        items.threads().shutdownNow();
    }

    private Uni<Void> answer(Queue queue, RoutingContext context, Supplier<Answer> work) {
        Future<Void> sent = submit(queue, context, () -> new AnswerWriter(work.get(), queue.threads(), context))
                .compose(writer -> {
                    int bytes = writer.heldBytes();
                    return reserve(bytes)
                            ? writer.start().andThen(over -> release(bytes))
                            : Future.failedFuture(busy());
                });
        return Uni.createFrom().completionStage(sent.toCompletionStage());
    }

    /** An answer that is alone is sent whatever its size. */
    private synchronized boolean reserve(int bytes) {
        boolean fits =
                heldBytes == 0 || heldBytes + bytes <= (bytes > SMALL_BYTES ? BUDGET_BYTES / 4 * 3 : BUDGET_BYTES);
        heldBytes += fits ? bytes : 0;
        return fits;
    }

    private synchronized void release(int bytes) {
        heldBytes -= bytes;
    }

    private static <T> Future<T> submit(Queue queue, RoutingContext context, Supplier<T> work) {
        if (!queue.places().tryAcquire()) {
            return Future.failedFuture(busy());
        }
        long queuedAt = System.nanoTime();
        Supplier<T> unlessLate = () -> {
            if (System.nanoTime() - queuedAt > LONGEST_WAIT.toNanos()
                    || context.response().closed()) {
                throw busy();
            }
            return work.get();
        };
        return Future.fromCompletionStage(
                        CompletableFuture.supplyAsync(unlessLate, queue.threads()),
                        context.vertx().getOrCreateContext())
                .andThen(over -> queue.places().release())
                .recover(failure ->
                        Future.failedFuture(failure instanceof CompletionException ? failure.getCause() : failure));
    }

    private static Problem busy() {
        return Problem.unavailable(
                "the server is busy with other readers; /api/events follows games without polling", 2);
    }
}
