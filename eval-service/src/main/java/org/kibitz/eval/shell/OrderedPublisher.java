package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BiConsumer;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.kibitz.engine.DaemonThreads;
import org.kibitz.eval.Evaluated;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.messaging.DeadLetters;

/**
 * Sends a lane's results: each game's in the order of its records, and none waiting for another game's searches. Sending,
 * and the listener, run on the publisher's one thread.
 */
final class OrderedPublisher implements AutoCloseable {
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    private final ResultSender sender;
    private final Runnable throttle;
    private final BiConsumer<GameEvent, Duration> listener;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(DaemonThreads.named("kibitz-eval-publisher"));
    private final Map<String, Backlog> games = new ConcurrentHashMap<>();

    /**
     * A game's records that have not been sent.
     *
     * @param sent completes once the last of them has gone to the producer
     * @param history completes once those that are history have been evaluated
     */
    private record Backlog(CompletableFuture<?> sent, CompletableFuture<?> history) {}

    /**
     * @param throttle runs before each result is sent, and may sleep
     * @param listener is told of each event and its record's age, in order, once Kafka holds it
     */
    OrderedPublisher(ResultSender sender, Runnable throttle, BiConsumer<GameEvent, Duration> listener) {
        this.sender = sender;
        this.throttle = throttle;
        this.listener = listener;
    }

    /** Whether work failed only because the engines or the lane were closed. */
    static boolean isShutdown(Throwable failure) {
        return cause(failure) instanceof CancellationException || cause(failure) instanceof RejectedExecutionException;
    }

    /** Completes once Kafka holds the record's result or its dead letter. Call it from one thread, in the records' order. */
    @SuppressWarnings("FutureReturnValueIgnored") // The clean-up and the preview have no result.
    CompletableFuture<Void> publish(LaneRecord record, CompletableFuture<Evaluated> evaluation) {
        GameEvent event = Objects.requireNonNull(record.event());
        // The later services refuse a game's moves after a gap, so a move goes on without its eval.
        CompletableFuture<Evaluated> result = evaluation.exceptionallyCompose(failure -> isShutdown(failure)
                ? evaluation
                : sender.send(DeadLetters.of(record.record(), EvalService.NAME, "no eval: " + cause(failure))
                                .asPartlyUsed())
                        .thenApply(reported -> new Evaluated(event, null)));
        Backlog before = games.getOrDefault(event.gameId(), new Backlog(DONE, DONE));
        CompletableFuture<?> history = before.history();
        if (event instanceof PlyRecord move && move.history()) {
            history = CompletableFuture.allOf(history, result);
        } else {
            result.thenAcceptAsync(evaluated -> preview(evaluated, before), thread);
        }
        CompletableFuture<CompletableFuture<Void>> sent =
                before.sent().thenCombineAsync(result, (earlier, evaluated) -> send(record, evaluated), thread);
        Backlog after = new Backlog(sent, history);
        games.put(event.gameId(), after);
        sent.thenRun(() -> games.remove(event.gameId(), after));
        return sent.thenCompose(held -> held);
    }

    CompletableFuture<Void> reject(LaneRecord record, String cause) {
        return sender.reject(record.record(), cause);
    }

    boolean isClosed() {
        return thread.isShutdown();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void preview(Evaluated evaluated, Backlog before) {
        if (!before.history().isDone() && evaluated.event() instanceof PlyRecord move) {
            ScorePreview.of(move).ifPresent(sender::sendDeep);
        }
    }

    private CompletableFuture<Void> send(LaneRecord record, Evaluated evaluated) {
        throttle.run();
        if (evaluated.error() != null) {
            return reject(record, evaluated.error());
        }
        return sender.send(Topic.EVALS, evaluated.event())
                .thenRunAsync(() -> listener.accept(evaluated.event(), record.age(System.currentTimeMillis())), thread)
                .exceptionallyCompose(failure -> cause(failure) instanceof RecordTooLargeException
                        ? reject(record, "the result is too large for the evals topic")
                        : CompletableFuture.failedFuture(failure));
    }

    private static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
