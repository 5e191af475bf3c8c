package org.kibitz.ingest.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.UpdateSink;

/** Gets one source's updates into the sink in order, however long it takes, with a bounded number on their way. */
final class OrderedSender {
    static final int WINDOW = 256;

    private static final long RETRY_MS = 1_000;
    private static final long TIMEOUT_S = 10;

    private record Sent(Update update, CompletableFuture<Void> acked) {}

    private final Deque<Sent> unconfirmed = new ArrayDeque<>();
    private final UpdateSink sink;
    private final Timeline time;
    private final Consumer<String> onRetry;
    private final Consumer<String> onDropped;

    /**
     * @param onRetry told of a fault that may pass
     * @param onDropped told of an update that can never be sent
     */
    OrderedSender(UpdateSink sink, Timeline time, Consumer<String> onRetry, Consumer<String> onDropped) {
        this.sink = sink;
        this.time = time;
        this.onRetry = onRetry;
        this.onDropped = onDropped;
    }

    void send(Update update) throws InterruptedException {
        while (unconfirmed.size() >= WINDOW
                || (!unconfirmed.isEmpty() && unconfirmed.getFirst().acked().isDone())) {
            confirmOldest();
        }
        Sent sent = new Sent(update, sink.send(update));
        unconfirmed.add(sent);
        if (sent.acked().isCompletedExceptionally()) {
            // No later update may overtake this one.
            flush();
        }
    }

    /** Waits until the sink holds everything. */
    void flush() throws InterruptedException {
        while (!unconfirmed.isEmpty()) {
            confirmOldest();
        }
    }

    private void confirmOldest() throws InterruptedException {
        try {
            unconfirmed.getFirst().acked().get(TIMEOUT_S, TimeUnit.SECONDS);
            unconfirmed.removeFirst();
        } catch (TimeoutException e) {
            onRetry.accept("Kafka does not answer; waiting for it");
        } catch (ExecutionException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (e.getCause() instanceof UpdateSink.TooLarge tooLarge) {
                onDropped.accept(String.valueOf(tooLarge.getMessage()));
                // Those behind it may share its failure without having been sent.
                unconfirmed.removeFirst();
                resend();
                return;
            }
            onRetry.accept(
                    e.getCause() instanceof UpdateSink.Paused paused
                            ? "paused: " + paused.getMessage()
                            : "Kafka did not take an update; trying again: " + e.getMessage());
            time.sleep(RETRY_MS);
            resend();
        }
    }

    /** Those after a lost update go again too, since they may have met a gap. */
    private void resend() {
        List<Sent> again = List.copyOf(unconfirmed);
        unconfirmed.clear();
        for (Sent old : again) {
            Sent last = unconfirmed.peekLast();
            boolean behindFailure = last != null && last.acked().isCompletedExceptionally();
            unconfirmed.add(
                    new Sent(old.update(), last != null && behindFailure ? last.acked() : sink.send(old.update())));
        }
    }
}
